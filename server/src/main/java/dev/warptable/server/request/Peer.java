package dev.warptable.server.request;

import dev.warptable.engine.RefusedException;
import java.util.concurrent.atomic.AtomicInteger;

/** The connection that a request came on, where replies and updates are sent. Any thread may call these. */
public interface Peer {
    /** Messages from one thread arrive in order. Does nothing once the connection has closed. */
    void send(Outgoing message);

    /** Like {@link #send}, and lets other connections go first. */
    default void sendUnhurried(Outgoing message) {
        send(message);
    }

    /** Like {@link #send}, and ends a request. */
    void reply(long requestId, Outgoing message);

    boolean wantsNarration();

    boolean isOpen();

    /** Higher for a newer connection. */
    long serial();

    /** How many matches it watches. The matches keep the count. */
    AtomicInteger watches();

    /** Its matches' updates have stopped. A connection closes, so that its client resumes. */
    default void hangUp(RefusedException cause) {}

    /** Whether it is connected to another server. */
    default boolean isRelayed() {
        return false;
    }
}
