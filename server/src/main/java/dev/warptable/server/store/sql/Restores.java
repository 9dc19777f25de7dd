package dev.warptable.server.store.sql;

import java.sql.SQLException;

/** Counts the times that a store's history has gone back. */
public final class Restores {
    private Restores() {}

    /** Has every unfinished match re-keyed, since players may have seen rolls that this store has yet to make. */
    public static void mark(Sql sql) throws SQLException {
        sql.update("UPDATE server SET restores = restores + 1");
    }
}
