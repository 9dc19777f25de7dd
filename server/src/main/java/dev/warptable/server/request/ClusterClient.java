package dev.warptable.server.request;

import dev.warptable.server.store.table.Contact;

/** Forwards requests to the other servers on the database. Use it, and its lines, from one event loop only. */
public interface ClusterClient {
    interface Line {
        /** Once it has been open and closes, it stays closed, and everyone who used it has been hung up on. */
        boolean isOpen();

        /** Sees that the request is answered, and that its peer gets what the owner sends it. */
        void forward(Request request, Runnable whenUnavailable);
    }

    /** Starts to connect, if there is no line to that server. */
    Line lineTo(Contact owner);
}
