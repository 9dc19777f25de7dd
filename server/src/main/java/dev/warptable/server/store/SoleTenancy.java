package dev.warptable.server.store;

import dev.warptable.server.match.Admission;
import java.sql.Connection;
import java.sql.SQLException;

/** A database that no other server uses. The uptime moves on with each commit. */
final class SoleTenancy implements Tenancy {
    @Override
    public boolean isShared() {
        return false;
    }

    @Override
    public Admission admit(Connection connection) throws SQLException {
        connection.setAutoCommit(false);
        return new Admission(OwnerTable.ALONE, new Sql(connection), () -> {});
    }

    @Override
    public void begin(Database database, Uptime uptime, Lease lease) throws SQLException {
        database.clocks().wakeAttended();
        commit(database, uptime, lease);
        if (database.clocks().isAnyRunning()) {
            uptime.hold();
        }
    }

    @Override
    public void commit(Database database, Uptime uptime, Lease lease) throws SQLException {
        database.clocks().flush(uptime.atLastBeat());
        database.commit();
        uptime.beat();
    }

    @Override
    public void leave(Database database, Uptime uptime) throws SQLException {
        database.clocks().flush(uptime.atLastBeat());
    }

    @Override
    public boolean mayRest(Database database) {
        return !database.clocks().isAnyRunning() && database.journal().isEmpty();
    }

    @Override
    public Runnable listen(Bulletin bulletin) {
        return () -> {};
    }

    @Override
    public StoreException failure() {
        return new StoreException("The store is failing, perhaps because its disk is full.");
    }
}
