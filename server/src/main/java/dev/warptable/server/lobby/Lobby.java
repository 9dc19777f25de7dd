package dev.warptable.server.lobby;

import static dev.warptable.proto.MatchStatus.MATCH_STATUS_UNSPECIFIED;

import dev.warptable.engine.RefusedException;
import dev.warptable.proto.ListMatches;
import dev.warptable.proto.MatchList;
import dev.warptable.proto.MatchStatus;
import dev.warptable.proto.Role;
import dev.warptable.proto.ServerMessage;
import dev.warptable.server.limits.Limit;
import dev.warptable.server.limits.Limits;
import dev.warptable.server.match.view.MatchInfos;
import dev.warptable.server.request.Outgoing;
import dev.warptable.server.request.Refusals;
import dev.warptable.server.request.Request;
import dev.warptable.server.store.StoreLane;
import dev.warptable.server.store.id.Ids;
import dev.warptable.server.store.records.MatchRecord;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Pages through the stored matches, newest first. A page's token is the id of its last match. */
public final class Lobby {
    private final int pageSize;

    public Lobby(Limits limits) {
        this.pageSize = limits.get(Limit.PAGE_MATCHES);
    }

    public void list(Request request, ListMatches list, StoreLane store) {
        List<MatchStatus> statuses = statuses(list.getStatus());
        long below = below(list.getPageToken());
        if (list.getUnlisted() && !request.player().may(Role.ROLE_ADMINISTRATOR)) {
            throw Refusals.forbidden("Only an administrator may list matches by invitation.");
        }
        long player = request.player().id();
        request.dependsOn(store.submit(database -> {
                    List<MatchRecord> found = new ArrayList<>();
                    for (MatchStatus status : statuses) {
                        found.addAll(
                                list.getMine()
                                        ? database.matches().pageOf(player, status, below, pageSize + 1)
                                        : list.getUnlisted()
                                                ? database.matches().pageOfAll(status, below, pageSize + 1)
                                                : database.matches().page(status, below, pageSize + 1));
                    }
                    return found;
                })
                .thenAccept(found -> request.reply(page(found, player))));
    }

    /** The id that a page begins below. */
    public static long below(String pageToken) {
        long below = pageToken.isEmpty() ? Long.MAX_VALUE : Ids.parse(pageToken);
        if (below == Ids.NONE) {
            throw RefusedException.malformed("That page token did not come from this server.");
        }
        return below;
    }

    private static List<MatchStatus> statuses(MatchStatus asked) {
        return switch (asked) {
            case MATCH_STATUS_UNSPECIFIED -> List.of(MatchStatus.MATCH_STATUS_OPEN, MatchStatus.MATCH_STATUS_LIVE);
            case UNRECOGNIZED -> throw RefusedException.malformed("There is no such match status.");
            default -> List.of(asked);
        };
    }

    private Outgoing page(List<MatchRecord> found, long player) {
        MatchList.Builder page = MatchList.newBuilder();
        found.stream()
                .sorted(Comparator.comparingLong(MatchRecord::getId).reversed())
                .limit(pageSize)
                .forEach(record -> page.addMatches(MatchInfos.of(record, player)));
        if (found.size() > pageSize) {
            page.setNextPageToken(page.getMatches(pageSize - 1).getMatchId());
        }
        return Outgoing.of(ServerMessage.newBuilder().setMatches(page));
    }
}
