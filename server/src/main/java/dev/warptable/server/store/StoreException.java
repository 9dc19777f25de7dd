package dev.warptable.server.store;

/** The store failed or is too busy. A write that ends this way may or may not have been stored. */
public final class StoreException extends RuntimeException {
    StoreException(String message) {
        super(message, null, false, false);
    }

    static StoreException outOfTouch() {
        return new StoreException("This server has lost touch with the database.");
    }
}
