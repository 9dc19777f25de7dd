package dev.warptable.server.store;

import java.io.IOException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Runs statements on one connection, preparing each once. */
final class Sql {
    interface Row<T> {
        T read(ResultSet row) throws SQLException, IOException;
    }

    interface Gate {
        void pass() throws SQLException;
    }

    private final Connection connection;
    private final Gate gate;
    private final Map<String, PreparedStatement> prepared = new HashMap<>();

    Sql(Connection connection) {
        this(connection, () -> {});
    }

    /** @param gate comes before every statement */
    Sql(Connection connection, Gate gate) {
        this.connection = connection;
        this.gate = gate;
    }

    /** The same for jobs, whose statements the scope can undo. */
    Sql within(JobScope scope) {
        return new Sql(connection, () -> {
            gate.pass();
            scope.beforeStatement();
        });
    }

    /** Returns how many rows it changed. */
    int update(String sql, Object... values) throws SQLException {
        return bind(sql, values).executeUpdate();
    }

    <T> List<T> list(String sql, Row<T> reader, Object... values) throws SQLException {
        try (ResultSet rows = bind(sql, values).executeQuery()) {
            List<T> found = new ArrayList<>();
            while (rows.next()) {
                found.add(reader.read(rows));
            }
            return found;
        } catch (IOException e) {
            throw new DamagedRecordException(e);
        }
    }

    <T> Optional<T> first(String sql, Row<T> reader, Object... values) throws SQLException {
        return list(sql, reader, values).stream().findFirst();
    }

    /** Zero for no row, and for NULL. */
    long number(String sql, Object... values) throws SQLException {
        return first(sql, row -> row.getLong(1), values).orElse(0L);
    }

    private PreparedStatement bind(String sql, Object[] values) throws SQLException {
        gate.pass();
        PreparedStatement statement = prepared.get(sql);
        if (statement == null) {
            statement = connection.prepareStatement(sql);
            prepared.put(sql, statement);
        }
        for (int i = 0; i < values.length; i++) {
            // PostgreSQL refuses a NUL in text, which would fail everybody's transaction.
            statement.setObject(i + 1, values[i] instanceof String text ? text.replace('\0', '\uFFFD') : values[i]);
        }
        return statement;
    }
}
