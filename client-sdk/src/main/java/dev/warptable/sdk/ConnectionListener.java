package dev.warptable.sdk;

/**
 * Told when the connection drops and when the client has restored it. Called on the client's event loop, so it must not
 * block.
 */
public interface ConnectionListener {
    /** The connection dropped. Requests wait until it is back. */
    default void onDisconnected(Throwable cause) {}

    /** The connection is back, and every match is being resumed. */
    default void onReconnected() {}
}
