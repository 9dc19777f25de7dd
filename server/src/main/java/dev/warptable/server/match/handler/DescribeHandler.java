package dev.warptable.server.match.handler;

import dev.warptable.proto.MatchInfo;
import dev.warptable.proto.ServerMessage;
import dev.warptable.server.content.MatchPacks;
import dev.warptable.server.match.context.MatchContext;
import dev.warptable.server.match.state.Match;
import dev.warptable.server.match.view.MatchInfos;
import dev.warptable.server.request.Outgoing;
import dev.warptable.server.request.Request;
import java.util.concurrent.CompletableFuture;

/** Tells a client about a match without following it. */
public final class DescribeHandler {
    private DescribeHandler() {}

    /** Only a seat is told who must decide, since spectators may be kept behind the play. */
    public static CompletableFuture<?> describe(MatchContext context, Match match, Request request) {
        MatchInfo.Builder info = MatchInfos.of(match.record(), request.player().id()).toBuilder();
        if (info.hasYourSeat() && match.hasBegun() && !match.isFinished()) {
            info.setDecidingSeat(match.state().decision().getSeat());
        }
        request.reply(Outgoing.of(ServerMessage.newBuilder().setMatch(info)));
        return MatchContext.DONE;
    }

    public static CompletableFuture<?> showPacks(MatchContext context, Match match, Request request) {
        return MatchPacks.opened(context.loop(), match.record().getSetup())
                .thenAccept(setup -> request.reply(MatchPacks.message(setup.getPacksList())));
    }
}
