package dev.warptable.server.match.record;

import dev.warptable.engine.state.Audience;
import dev.warptable.proto.MatchStatus;
import dev.warptable.server.competition.results.ConflictsOfInterest;
import dev.warptable.server.request.Refusals;
import dev.warptable.server.store.Database;
import dev.warptable.server.store.records.MatchRecord;
import dev.warptable.server.store.table.Player;
import java.sql.SQLException;
import java.util.Set;

/**
 * Someone's place at a match, for what goes on beside its play.
 *
 * @param seat or {@link Audience#SPECTATOR}
 * @param delayMillis how far behind the play they are kept
 */
public record ViewerAccess(int seat, boolean judge, long delayMillis, boolean over) {
    /** Refuses anyone who may not watch the match. */
    public static MatchRecord require(Database database, Player player, String idOrInvitation) throws SQLException {
        MatchRecord record =
                database.matches().find(Access.matchId(idOrInvitation)).orElseThrow(Refusals::noSuchMatch);
        Access.requireAdmitted(record, player, idOrInvitation);
        return record;
    }

    /** Whoever plays in the match's tournament comes with no role. */
    public static ViewerAccess of(Database database, MatchRecord record, Player player) throws SQLException {
        return of(record, ConflictsOfInterest.suspendRoles(database, record, player) ? player.with(Set.of()) : player);
    }

    private static ViewerAccess of(MatchRecord record, Player player) {
        Viewer viewer = Viewer.of(record, player);
        boolean over = record.getStatus() == MatchStatus.MATCH_STATUS_FINISHED;
        long delay = viewer.delayed() && !over ? record.getTerms().getSpectatorDelaySeconds() * 1000L : 0;
        return new ViewerAccess(viewer.seat(), Access.mayJudge(record, player), delay, over);
    }

    public boolean isSeated() {
        return seat != Audience.SPECTATOR;
    }
}
