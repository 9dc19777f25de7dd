package dev.warptable.server.match.record;

import dev.warptable.engine.state.Audience;
import dev.warptable.proto.Role;
import dev.warptable.server.competition.results.Settlement;
import dev.warptable.server.request.Refusals;
import dev.warptable.server.store.id.Ids;
import dev.warptable.server.store.records.MatchRecord;
import dev.warptable.server.store.table.Player;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;

/** Who may enter a match, and who may judge it. */
public final class Access {
    /** Comes between the match's id and the secret in an invitation. */
    static final char SEPARATOR = '.';

    private Access() {}

    /** A match by invitation does not exist for anyone else. */
    public static void requireAdmitted(MatchRecord record, Player player, String idOrInvitation) {
        if (record.getTerms().getByInvitation()
                && !isParty(record, player.id())
                && !mayJudge(record, player)
                && !MessageDigest.isEqual(
                        idOrInvitation.getBytes(StandardCharsets.UTF_8),
                        invitation(record).getBytes(StandardCharsets.UTF_8))) {
            throw Refusals.noSuchMatch();
        }
    }

    public static boolean isParty(MatchRecord record, long player) {
        return record.getCreator() == player
                || (player != Ids.NONE && record.getOrganiser() == player)
                || Seats.of(record, player) != Audience.SPECTATOR;
    }

    public static String invitation(MatchRecord record) {
        return Ids.text(record.getId()) + SEPARATOR + record.getInvitation();
    }

    /** Nobody judges a match that they play in. */
    public static boolean mayJudge(MatchRecord record, Player player) {
        long host = record.getHosted() ? record.getCreator() : record.getOrganiser();
        boolean hosts = host == player.id() && player.may(Role.ROLE_ORGANISER);
        return (hosts || player.may(Role.ROLE_JUDGE)) && Seats.of(record, player.id()) == Audience.SPECTATOR;
    }

    /** The id in a match's id or invitation. Anything else is refused as not found. */
    public static long matchId(String text) {
        int secret = text.indexOf(SEPARATOR);
        long id = Ids.parse(secret < 0 ? text : text.substring(0, secret));
        if (id == Ids.NONE) {
            throw Refusals.noSuchMatch();
        }
        return id;
    }

    /** Only the server itself judges with no username. */
    public static String judgeTitle(MatchRecord record, Player judge) {
        if (judge.isGuest()) {
            return Settlement.isInTournament(record) ? "The tournament" : "The server";
        }
        return "Judge " + judge.username();
    }
}
