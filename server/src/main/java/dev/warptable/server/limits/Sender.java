package dev.warptable.server.limits;

/**
 * Whose shares a request counts against.
 *
 * @param address as limits count it
 * @param player zero until the sender has signed in
 */
public record Sender(String address, long player) {
    public static Sender anonymous(String address) {
        return new Sender(address, 0);
    }

    boolean isKnown() {
        return player != 0;
    }
}
