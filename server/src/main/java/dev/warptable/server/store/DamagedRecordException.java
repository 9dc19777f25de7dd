package dev.warptable.server.store;

import java.io.IOException;

/** A stored blob is not the message that it should be. */
public final class DamagedRecordException extends RuntimeException {
    DamagedRecordException(IOException cause) {
        super("A stored record is damaged", cause);
    }
}
