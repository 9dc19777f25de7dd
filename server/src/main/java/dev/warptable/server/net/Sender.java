package dev.warptable.server.net;

import dev.warptable.server.store.Ids;

/**
 * Whose shares a message counts against.
 *
 * @param address as limits count it
 * @param player {@link Ids#NONE} until the sender has signed in
 */
record Sender(String address, long player) {
    boolean isKnown() {
        return player != Ids.NONE;
    }
}
