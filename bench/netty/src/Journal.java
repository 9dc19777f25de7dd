package bench;

import java.nio.file.*;
import java.sql.*;
import java.util.List;

/** Makes a batch durable before returning. Called by one thread. */
interface Journal {
  record Entry(Server.Room room, int seq, byte[] record, byte[] event) {}

  void commit(List<Entry> batch) throws Exception;

  static Journal open(String kind, Path dir) throws Exception {
    return switch (kind) {
      case "none" -> null;
      case "sqlite-rowid" -> rows(sqlite(dir, "create table j(match_id integer, seq integer, body blob)"));
      default -> throw new IllegalArgumentException(kind);
    };
  }

  private static Connection sqlite(Path dir, String ddl) throws SQLException {
    // Generated keys off: by default the driver runs an extra query after each insert.
    Connection c = DriverManager.getConnection("jdbc:sqlite:" + dir.resolve("j.db") + "?jdbc.get_generated_keys=false");
    try (java.sql.Statement s = c.createStatement()) {
      s.execute("pragma journal_mode=WAL");
      s.execute("pragma synchronous=FULL");
      s.execute("pragma cache_size=-65536");
      s.execute(ddl);
      for (String p : List.of("journal_mode", "synchronous"))
        try (ResultSet r = s.executeQuery("pragma " + p)) { r.next(); System.out.println(p + "=" + r.getString(1)); }
    }
    c.setAutoCommit(false);
    return c;
  }

  private static Journal rows(Connection c) throws SQLException {
    PreparedStatement insert = c.prepareStatement("insert into j values (?, ?, ?)");
    return batch -> {
      for (Entry e : batch) {
        insert.setLong(1, e.room.matchId);
        insert.setInt(2, e.seq);
        insert.setBytes(3, e.record);
        insert.addBatch();
      }
      insert.executeBatch();
      c.commit();
    };
  }
}
