package dev.warptable.server.match.context;

import dev.warptable.server.match.state.Match;
import dev.warptable.server.request.Request;
import java.util.concurrent.CompletableFuture;

/** One request's work on a match. It runs on the match's loop, and answers the request or fails. */
public interface MatchAction {
    /** The match takes no other request until the future completes. */
    CompletableFuture<?> run(MatchContext context, Match match, Request request);
}
