package dev.warptable.server.store.cluster;

import dev.warptable.server.store.sql.Sql;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Notices that a PostgreSQL database is a copy of the one that a server last saw. A dump gets new object ids, and
 * recovery to a point in time or a promoted standby gets a new timeline.
 */
final class Lineage {
    private static final Logger LOG = LoggerFactory.getLogger(Lineage.class);
    private static final String SEPARATOR = "/";
    private static final String UNKNOWN = "";

    // Each mark with the queries that can give it, in the order in which they are stored. The control file has a
    // promoted standby's timeline in one place until its first checkpoint, and then in another.
    private static final List<List<String>> MARKS = List.of(
            List.of("SELECT system_identifier FROM pg_control_system()"),
            List.of("SELECT oid FROM pg_database WHERE datname = current_database()"),
            List.of("SELECT 'server'::regclass::oid"),
            List.of("SELECT left(pg_walfile_name(pg_current_wal_lsn()), 8)", """
            SELECT upper(lpad(to_hex(greatest(min_recovery_end_timeline, timeline_id)), 8, '0'))
            FROM pg_control_recovery(), pg_control_checkpoint()"""));

    private Lineage() {}

    /** Counts a restore if any mark differs from the stored one. A mark that cannot be read keeps its stored value. */
    static void markIfRestored(Sql sql) throws SQLException {
        String[] stored = sql.first("SELECT lineage FROM server", row -> row.getString(1))
                .orElseThrow()
                .split(SEPARATOR, -1);
        List<String> marks = new ArrayList<>();
        boolean restored = false;
        for (int index = 0; index < MARKS.size(); index++) {
            String before = index < stored.length ? stored[index] : UNKNOWN;
            String now = read(sql, MARKS.get(index), before);
            restored |= !before.equals(UNKNOWN) && !before.equals(now);
            marks.add(now);
        }
        sql.update(
                "UPDATE server SET lineage = ?, restores = restores + ?",
                String.join(SEPARATOR, marks),
                restored ? 1 : 0);
    }

    // Hosted databases refuse some functions, each in its own way.
    private static String read(Sql sql, List<String> queries, String otherwise) throws SQLException {
        List<String> refusals = new ArrayList<>();
        for (String query : queries) {
            sql.update("SAVEPOINT lineage");
            try {
                return sql.first(query, row -> row.getString(1)).orElseThrow();
            } catch (SQLException refused) {
                sql.update("ROLLBACK TO lineage");
                refusals.add(refused.getMessage());
            }
        }
        LOG.warn("This server may not notice a restored database or a promoted standby: {}", refusals);
        return otherwise;
    }
}
