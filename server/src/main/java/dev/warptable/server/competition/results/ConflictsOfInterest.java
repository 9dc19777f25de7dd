package dev.warptable.server.competition.results;

import dev.warptable.server.store.Database;
import dev.warptable.server.store.id.Ids;
import dev.warptable.server.store.records.EntrantRecord;
import dev.warptable.server.store.records.MatchRecord;
import dev.warptable.server.store.records.TournamentRecord;
import dev.warptable.server.store.records.TournamentRecordOrBuilder;
import dev.warptable.server.store.table.EntrantTable;
import dev.warptable.server.store.table.Player;
import java.sql.SQLException;
import java.util.Optional;

/** Keeps playing and judging apart: who has a stake in a tournament, and who has judged it. */
public final class ConflictsOfInterest {
    private ConflictsOfInterest() {}

    /** The entry in which the player has a stake. Dropping does not end one, and nor does passing on an entry that has played. */
    public static Optional<EntrantRecord> entry(Database database, TournamentRecordOrBuilder tournament, long player)
            throws SQLException {
        EntrantTable entrants = database.entrants(tournament.getId());
        Optional<EntrantRecord> own = entrants.of(player);
        return own.isEmpty() && tournament.containsFormerEntrants(player)
                ? entrants.find(tournament.getFormerEntrantsOrThrow(player))
                : own;
    }

    /** Whether a stake could take anything from this player at this match. It needs no store. */
    public static boolean matterAt(MatchRecord match, Player player) {
        // The server gives its own orders as a guest with a role.
        return !player.roles().isEmpty() && !player.isGuest() && Settlement.isInTournament(match);
    }

    /** Whether the player's roles count for nothing at this match, because they play in its tournament. */
    public static boolean suspendRoles(Database database, MatchRecord match, Player player) throws SQLException {
        return matterAt(match, player)
                && entry(database, tournament(database, match), player.id()).isPresent();
    }

    /** Remembers that the player has used a role at this match, which is in a tournament. */
    public static void noteJudge(Database database, MatchRecord match, Player player) throws SQLException {
        noteJudge(database, tournament(database, match).toBuilder(), player);
    }

    /** Remembers that the player has used a role in the tournament. Nobody is shown it, so it makes no revision. */
    public static void noteJudge(Database database, TournamentRecord.Builder tournament, Player player)
            throws SQLException {
        if (!tournament.getJudgesList().contains(player.id())) {
            database.tournaments().put(tournament.addJudges(player.id()).build());
        }
    }

    private static TournamentRecord tournament(Database database, MatchRecord match) throws SQLException {
        return database.tournaments()
                .find(Ids.parse(match.getFixture().getTournamentId()))
                .orElseThrow();
    }
}
