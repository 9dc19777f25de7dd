package dev.warptable.server.competition.results;

import dev.warptable.server.store.records.PairingRecordOrBuilder;
import dev.warptable.server.store.table.TournamentTable;

/**
 * What the server must next do to a tournament table's match, such as create it or call time. Each is safe to do
 * twice.
 */
public enum TableAction {
    MAKE_MATCH,
    END_MATCH,
    RESEAT,
    CALL_NO_SHOW,
    CALL_TIME,
    HARD_STOP,
    NOTHING;

    public static TableAction next(PairingRecordOrBuilder table) {
        if (table.getNeedsMatch()) {
            return MAKE_MATCH;
        }
        if (!table.getMatchOpen()) {
            return NOTHING;
        }
        if (table.getPairing().hasResult()) {
            return END_MATCH;
        }
        if (table.getNeedsSeats()) {
            return RESEAT;
        }
        if (table.getNoShowMillis() > 0) {
            return CALL_NO_SHOW;
        }
        if (table.getPairing().getEndsMillis() == 0) {
            return NOTHING;
        }
        return table.getTimeCalled() ? HARD_STOP : CALL_TIME;
    }

    /** When the next is due. */
    public static long due(PairingRecordOrBuilder table) {
        long due = switch (next(table)) {
            case MAKE_MATCH, END_MATCH, RESEAT -> 0;
            case CALL_NO_SHOW -> table.getNoShowMillis();
            case CALL_TIME -> table.getPairing().getEndsMillis();
            case HARD_STOP -> table.getPairing().getHardStopMillis();
            case NOTHING -> TournamentTable.NEVER;
        };
        return Math.max(due, table.getRetryMillis());
    }
}
