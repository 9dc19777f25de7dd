package dev.warptable.server.store.sql;

import java.sql.SQLException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;

/**
 * The queries that have met a broken page of an SQLite file. Meeting one costs the whole transaction, so each query
 * does so once, and after that fails alone.
 */
public final class BrokenPages {
    private static final int MOST_REMEMBERED = 100_000;

    private final Set<String> queries = new HashSet<>();

    public static boolean caused(SQLException failure) {
        return failure instanceof SQLiteException && failure.getErrorCode() == SQLiteErrorCode.SQLITE_CORRUPT.code;
    }

    void add(String sql, Object[] values) {
        if (queries.size() < MOST_REMEMBERED) {
            queries.add(sql + Arrays.deepToString(values));
        }
    }

    boolean areMetBy(String sql, Object[] values) {
        return !queries.isEmpty() && queries.contains(sql + Arrays.deepToString(values));
    }
}
