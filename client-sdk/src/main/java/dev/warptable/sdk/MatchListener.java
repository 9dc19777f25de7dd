package dev.warptable.sdk;

import dev.warptable.proto.MatchInfo;
import dev.warptable.proto.Update;

/** Follows a {@link RemoteMatch}. Called in order on the client's event loop, so it must not block. */
@FunctionalInterface
public interface MatchListener {
    /** Called once for each step or snapshot, when {@link RemoteMatch#view} already includes it. */
    void onUpdate(RemoteMatch match, Update update);

    /** The match was entered or resumed, a seat was taken, or it halted. */
    default void onInfo(RemoteMatch match, MatchInfo info) {}

    /**
     * An update was out of order. The client has dealt with it: it drops a repeat, asks for what a gap left out, and
     * takes the server's word on a rollback, for which {@link #onUpdate} follows.
     */
    default void onDisorder(RemoteMatch match, Update update, MatchMirror.Fit fit) {}
}
