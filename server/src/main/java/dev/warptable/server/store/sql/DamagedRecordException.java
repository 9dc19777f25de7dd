package dev.warptable.server.store.sql;

import org.jspecify.annotations.Nullable;

/** Something stored is not what was written. The message is for the log: it names the thing and the remedy. */
public final class DamagedRecordException extends RuntimeException {
    /** @param what begins a sentence */
    public DamagedRecordException(String what, @Nullable Throwable cause) {
        super(
                what + " is damaged in the database. Check the disk, and restore a backup if it matters;"
                        + " docs/host/storage.md#damage has the choices.",
                cause);
    }
}
