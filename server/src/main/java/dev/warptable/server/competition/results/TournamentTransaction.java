package dev.warptable.server.competition.results;

import dev.warptable.engine.RefusedException;
import dev.warptable.proto.LogLine;
import dev.warptable.proto.Pairing;
import dev.warptable.proto.PairingOrBuilder;
import dev.warptable.proto.RefusalCode;
import dev.warptable.proto.RoundInfo;
import dev.warptable.proto.RoundStatus;
import dev.warptable.proto.TournamentPlan;
import dev.warptable.proto.TournamentStatus;
import dev.warptable.server.competition.pairing.Readiness;
import dev.warptable.server.store.Database;
import dev.warptable.server.store.id.Ids;
import dev.warptable.server.store.records.EntrantRecord;
import dev.warptable.server.store.records.EntrantRecordOrBuilder;
import dev.warptable.server.store.records.PairingRecord;
import dev.warptable.server.store.records.TournamentRecord;
import dev.warptable.server.store.table.EntrantTable;
import dev.warptable.server.store.table.PairingTable;
import dev.warptable.server.store.table.TournamentTable;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/** Reads and changes one tournament within one store job. Changes to its record are stored only by {@link #save}. */
public final class TournamentTransaction {
    /** Posted when some tournament has work that is due at once. */
    public static final String WORK_TOPIC = "tournament-work";

    public final Database database;
    public final long now;
    public final long id;
    public final TournamentRecord.Builder record;
    public final EntrantTable entrants;
    public final PairingTable pairings;

    public TournamentTransaction(Database database, TournamentRecord record, long now) {
        this.database = database;
        this.now = now;
        this.id = record.getId();
        this.record = record.toBuilder();
        this.entrants = database.entrants(id);
        this.pairings = database.pairings(id);
    }

    public static TournamentTransaction open(Database database, long id, long now) throws SQLException {
        return new TournamentTransaction(
                database, database.tournaments().find(id).orElseThrow(() -> missing("tournament with that id")), now);
    }

    public static RefusedException missing(String what) {
        return new RefusedException(RefusalCode.REFUSAL_CODE_NOT_FOUND, "There is no " + what + ".");
    }

    /** Posted with each revision. */
    public static String topic(long tournament) {
        return "tournament/" + Ids.text(tournament);
    }

    public TournamentPlan plan() {
        return record.getPlan();
    }

    public boolean hasStarted() {
        return record.getStatus() != TournamentStatus.TOURNAMENT_STATUS_REGISTRATION;
    }

    public boolean isOver() {
        return TournamentTable.isOver(record.getStatus());
    }

    public void requireUnfinished() {
        if (isOver()) {
            throw RefusedException.illegal("The tournament is over.");
        }
    }

    public RoundInfo.Builder round(int number) {
        if (number < 1 || number > record.getRoundsCount()) {
            throw missing("round " + Integer.toUnsignedString(number));
        }
        return record.getRoundsBuilder(number - 1);
    }

    /** Empty before the first is paired. */
    public RoundInfo lastRound() {
        int rounds = record.getRoundsCount();
        return rounds == 0 ? RoundInfo.getDefaultInstance() : record.getRounds(rounds - 1);
    }

    public boolean isDraft(int round) {
        return round(round).getStatus() == RoundStatus.ROUND_STATUS_DRAFT;
    }

    /** Of a round that has started. */
    public PairingRecord.Builder table(int round, int table) throws SQLException {
        if (isDraft(round)) {
            throw RefusedException.illegal("Round " + round + " has not started.");
        }
        return pairings
                .find(round, table)
                .orElseThrow(() -> missing("table " + Integer.toUnsignedString(table) + " in round " + round))
                .toBuilder();
    }

    public EntrantRecord entrant(int number) throws SQLException {
        return entrants.find(number).orElseThrow(() -> missing("entrant " + Integer.toUnsignedString(number)));
    }

    /** By seat. A bye has one. */
    public List<EntrantRecord> seated(PairingOrBuilder table) throws SQLException {
        EntrantRecord first = entrant(table.getA().getEntrant());
        return table.hasB() ? List.of(first, entrant(table.getB().getEntrant())) : List.of(first);
    }

    public static String name(EntrantRecordOrBuilder entrant) {
        return entrant.getEntrant().getDetails().getName();
    }

    public void put(PairingRecord.Builder table) throws SQLException {
        pairings.put(table.build(), TableAction.due(table));
    }

    /** Also has the next round paired afresh, if the change bears on it. */
    public void put(EntrantRecord before, EntrantRecord.Builder after) throws SQLException {
        entrants.put(after.build());
        boolean wasReady = before.hasEntrant()
                && Readiness.missing(plan(), before.getEntrant()).isEmpty();
        if (wasReady != Readiness.missing(plan(), after.getEntrant()).isEmpty()) {
            pairAfresh();
        }
    }

    /** Throws away any pairing that is being worked out, and any draft but for the tables that were set by hand. */
    public void pairAfresh() throws SQLException {
        record.setFieldRevision(record.getFieldRevision() + 1);
        RoundInfo last = lastRound();
        if (last.getStatus() == RoundStatus.ROUND_STATUS_DRAFT) {
            pairings.ofRound(last.getNumber()).stream()
                    .map(PairingRecord::getPairing)
                    .filter(Pairing::getByHand)
                    .forEach(record::addHandTables);
            pairings.removeRound(last.getNumber());
            record.removeRounds(last.getNumber() - 1);
            wake();
        }
    }

    public void log(String text) throws SQLException {
        write(LogLine.newBuilder().setText(text));
    }

    public void log(PairingOrBuilder table, String text) throws SQLException {
        log("Round " + table.getRound() + ", table " + table.getTable() + ": " + text);
    }

    public void write(LogLine.Builder line) throws SQLException {
        record.setLastLine(record.getLastLine() + 1);
        database.tournaments()
                .putLine(
                        id,
                        line.setNumber(record.getLastLine()).setAtMillis(now).build());
    }

    /** Has its background work looked at. It must have been saved once. */
    public void wake() throws SQLException {
        database.tournaments().setDue(id, 0);
        database.post(WORK_TOPIC, "");
    }

    public void save() throws SQLException {
        record.setRevision(record.getRevision() + 1)
                .setStamp(ThreadLocalRandom.current().nextLong());
        database.tournaments().put(record.build());
        database.post(topic(id), "");
    }
}
