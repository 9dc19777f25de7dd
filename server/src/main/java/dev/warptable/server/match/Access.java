package dev.warptable.server.match;

import dev.warptable.engine.state.Audience;
import dev.warptable.proto.Role;
import dev.warptable.server.ledger.Stakes;
import dev.warptable.server.store.Ids;
import dev.warptable.server.store.Player;
import dev.warptable.server.store.records.MatchRecord;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.concurrent.CompletableFuture;

/** Who may enter a match, act for a seat in it, and judge it. */
final class Access {
    /** Comes between the match's id and the secret in an invitation. */
    static final char SEPARATOR = '.';

    private Access() {}

    /** A match by invitation does not exist for anyone else. */
    static void requireAdmitted(MatchRecord record, Player player, String idOrInvitation) {
        if (record.getTerms().getByInvitation()
                && !isParty(record, player.id())
                && !mayJudge(record, player)
                && !MessageDigest.isEqual(
                        idOrInvitation.getBytes(StandardCharsets.UTF_8),
                        invitation(record).getBytes(StandardCharsets.UTF_8))) {
            throw Refusals.noSuchMatch();
        }
    }

    /** Runs the action if the sender may enter the match. Whoever plays in its tournament comes with no role. */
    static CompletableFuture<?> admit(
            MatchHost host, Match match, Request request, String idOrInvitation, MatchHost.Action action) {
        MatchRecord record = match.stored();
        Player player = request.player();
        requireAdmitted(record, player, idOrInvitation);
        if (!Stakes.matterAt(record, player) || !mayJudge(record, player)) {
            return action.run(host, match, request);
        }
        boolean usesRole = !match.isFinished()
                && (request.message().hasJudge() || record.getTerms().getSpectatorDelaySeconds() > 0);
        return host.shard
                .store
                .submit(database -> {
                    boolean suspended = Stakes.suspendRoles(database, record, player);
                    if (usesRole && !suspended) {
                        Stakes.noteJudge(database, record, player);
                    }
                    return suspended;
                })
                .thenCompose(suspended -> {
                    if (suspended) {
                        request.dropRoles();
                    }
                    return action.run(host, match, request);
                });
    }

    static boolean isParty(MatchRecord record, long player) {
        return record.getCreator() == player
                || (player != Ids.NONE && record.getOrganiser() == player)
                || MatchInfos.viewer(record, player) != Audience.SPECTATOR;
    }

    static String invitation(MatchRecord record) {
        return Ids.text(record.getId()) + SEPARATOR + record.getInvitation();
    }

    /** Nobody judges a match that they play in. */
    static boolean mayJudge(MatchRecord record, Player player) {
        long host = record.getHosted() ? record.getCreator() : record.getOrganiser();
        boolean hosts = host == player.id() && player.may(Role.ROLE_ORGANISER);
        return (hosts || player.may(Role.ROLE_JUDGE)) && MatchInfos.viewer(record, player.id()) == Audience.SPECTATOR;
    }

    /** The sender's seat, which their connection takes over from any older one. */
    static int requireSeat(MatchHost host, Match match, Request request) {
        int seat = MatchInfos.viewer(match.record(), request.player().id());
        if (seat == Audience.SPECTATOR) {
            throw Refusals.forbidden("You have no seat in this match.");
        }
        host.watchers.takeOver(seat, request.peer(), match.id());
        return seat;
    }
}
