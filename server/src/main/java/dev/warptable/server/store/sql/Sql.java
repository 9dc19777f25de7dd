package dev.warptable.server.store.sql;

import com.google.protobuf.Message;
import com.google.protobuf.Parser;
import dev.warptable.server.store.id.Ids;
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
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs statements on one connection, preparing each once. A message among their values is stored with a checksum. */
public final class Sql {
    public interface Row<T> {
        T read(ResultSet row) throws SQLException, IOException;
    }

    public interface Action {
        void run() throws SQLException;
    }

    private static final Pattern TABLE = Pattern.compile("FROM (\\w+)");

    private final Connection connection;
    private final Action gate;
    private final BrokenPages brokenPages;
    private final Map<String, PreparedStatement> prepared = new HashMap<>();

    public Sql(Connection connection) {
        this(connection, () -> {});
    }

    /** @param gate comes before every statement */
    public Sql(Connection connection, Action gate) {
        this(connection, gate, new BrokenPages());
    }

    public Sql(Connection connection, Action gate, BrokenPages brokenPages) {
        this.brokenPages = brokenPages;
        this.connection = connection;
        this.gate = gate;
    }

    /** Reads the message in a row's first column. */
    public static <T extends Message> Row<T> message(Parser<T> parser) {
        return row -> Checksums.parse(parser, row.getBytes(1));
    }

    /** The same for jobs, whose statements the scope can undo. */
    public Sql within(JobScope scope) {
        return new Sql(
                connection,
                () -> {
                    gate.run();
                    scope.beforeStatement();
                },
                brokenPages);
    }

    /** Returns how many rows it changed. */
    public int update(String sql, Object... values) throws SQLException {
        return bind(sql, values).executeUpdate();
    }

    public <T> List<T> list(String sql, Row<T> reader, Object... values) throws SQLException {
        if (brokenPages.areMetBy(sql, values)) {
            throw damaged(sql, values, null);
        }
        try (ResultSet rows = bind(sql, values).executeQuery()) {
            List<T> found = new ArrayList<>();
            while (rows.next()) {
                found.add(reader.read(rows));
            }
            return found;
        } catch (IOException e) {
            throw damaged(sql, values, e);
        } catch (SQLException e) {
            if (BrokenPages.caused(e)) {
                brokenPages.add(sql, values);
            }
            throw e;
        }
    }

    /** Only numbers are quoted, since other values may be secret. */
    private static DamagedRecordException damaged(String sql, Object[] values, @Nullable Exception cause) {
        Matcher table = TABLE.matcher(sql);
        List<String> keys = Stream.of(values)
                .filter(Number.class::isInstance)
                .map(key -> key instanceof Long id ? Ids.text(id) : key.toString())
                .toList();
        return new DamagedRecordException(
                "A row of " + (table.find() ? table.group(1) : "a table") + ", asked for by " + keys + ",", cause);
    }

    public <T> Optional<T> first(String sql, Row<T> reader, Object... values) throws SQLException {
        return list(sql, reader, values).stream().findFirst();
    }

    /** Zero for no row, and for NULL. */
    public long number(String sql, Object... values) throws SQLException {
        return first(sql, row -> row.getLong(1), values).orElse(0L);
    }

    private PreparedStatement bind(String sql, Object[] values) throws SQLException {
        gate.run();
        PreparedStatement statement = prepared.get(sql);
        if (statement == null) {
            statement = connection.prepareStatement(sql);
            prepared.put(sql, statement);
        }
        for (int i = 0; i < values.length; i++) {
            statement.setObject(i + 1, column(values[i]));
        }
        return statement;
    }

    private static Object column(Object value) {
        if (value instanceof Message message) {
            return Checksums.blob(message);
        }
        // PostgreSQL refuses a NUL in text.
        return value instanceof String text ? text.replace('\0', '\uFFFD') : value;
    }
}
