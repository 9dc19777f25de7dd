package dev.warptable.sdk;

import dev.warptable.engine.RefusedException;
import dev.warptable.proto.ClientMessage;
import dev.warptable.proto.CreateMatch;
import dev.warptable.proto.Document;
import dev.warptable.proto.JoinMatch;
import dev.warptable.proto.ListMatches;
import dev.warptable.proto.MatchList;
import dev.warptable.proto.ServerMessage;
import dev.warptable.proto.Setup;
import dev.warptable.proto.Welcome;
import dev.warptable.sdk.net.ClientThreads;
import io.netty.channel.EventLoop;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/**
 * One player's connection, at any number of matches. When it drops, the client reconnects, resumes each match from
 * its last sequence number and sends unanswered requests again, so callers see only a delay.
 *
 * <p>Safe to use from any thread. Futures complete on the client's event loop: never block in what you chain to them.
 * They fail with a {@link RefusedException} when the server says no, and with an {@link IOException} when it cannot
 * be reached or the client is closed.
 */
public final class WarptableClient implements AutoCloseable {
    private final EventLoop loop;
    private final Connection connection;
    private final Requests requests;
    private final Map<String, RemoteMatch> matches = new HashMap<>();
    private final CompletableFuture<WarptableClient> connected = new CompletableFuture<>();
    private volatile Welcome welcome = Welcome.getDefaultInstance();

    private WarptableClient(ClientSettings settings) {
        loop = (settings.threads == null ? ClientThreads.shared() : settings.threads).next();
        connection = new Connection(settings, loop, new Router());
        requests = new Requests(loop, connection, settings.patience);
    }

    /** Completes with the server's welcome. Fails if none of the addresses answers at the first try. */
    public static CompletableFuture<WarptableClient> connect(ClientSettings settings) {
        WarptableClient client = new WarptableClient(settings);
        Callbacks.onLoop(client.loop, client.connection::dial);
        return client.connected;
    }

    /** The player's id and name, and the rulesets on offer. */
    public Welcome welcome() {
        return welcome;
    }

    /** The player's secret. Keep it to come back with {@link ClientSettings#withToken}. */
    public String token() {
        return connection.token();
    }

    /**
     * Creates a match and takes seat 0.
     *
     * @param document what the seat brings; the default instance lets the scenario pick
     */
    public CompletableFuture<RemoteMatch> create(Setup setup, Document document, MatchListener... listeners) {
        return enter(
                message -> message.setCreate(
                        CreateMatch.newBuilder().setSetup(setup).setDocument(document)),
                listeners);
    }

    /** Takes the first free seat. The match begins when the last is taken. */
    public CompletableFuture<RemoteMatch> join(String matchId, Document document, MatchListener... listeners) {
        return enter(
                message -> message.setJoin(
                        JoinMatch.newBuilder().setMatchId(matchId).setDocument(document)),
                listeners);
    }

    /** Follows a match from this player's seat or, without one, as a spectator. A snapshot follows if it has begun. */
    public CompletableFuture<RemoteMatch> watch(String matchId, MatchListener... listeners) {
        return connected.thenComposeAsync(self -> follow(matchId, listeners).catchUp(), loop);
    }

    /** One page of matches, newest first. */
    public CompletableFuture<MatchList> list(ListMatches filter) {
        return requests.send(message -> message.setList(filter), ServerMessage::getMatches);
    }

    /** Drops the connection and fails whatever is waiting. Seats stay taken. */
    @Override
    public void close() {
        Callbacks.onLoop(loop, () -> connection.end(new IOException("The client was closed.")));
    }

    private CompletableFuture<RemoteMatch> enter(Consumer<ClientMessage.Builder> request, MatchListener[] listeners) {
        return requests.send(request, reply -> {
            RemoteMatch match = follow(reply.getMatch().getMatchId(), listeners);
            match.receive(reply.getMatch());
            return match;
        });
    }

    private RemoteMatch follow(String matchId, MatchListener[] listeners) {
        RemoteMatch match = matches.computeIfAbsent(
                matchId, id -> new RemoteMatch(id, requests, ended -> matches.remove(id, ended)));
        List.of(listeners).forEach(match::addListener);
        return match;
    }

    private final class Router implements Connection.Owner {
        @Override
        @SuppressWarnings("FutureReturnValueIgnored") // A failure to catch up ends the match's own future.
        public void welcomed(Welcome told) {
            welcome = told;
            requests.sendAgainAfter(() -> List.copyOf(matches.values()).forEach(RemoteMatch::catchUp));
            connected.complete(WarptableClient.this);
        }

        @Override
        public void received(ServerMessage message) {
            if (message.hasUpdate()) {
                RemoteMatch match = matches.get(message.getUpdate().getMatchId());
                if (match != null) {
                    match.receive(message.getUpdate());
                }
            } else if (message.hasMatch()) {
                RemoteMatch match = matches.get(message.getMatch().getMatchId());
                if (match != null) {
                    match.receive(message.getMatch());
                }
            }
            requests.settle(message);
        }

        @Override
        public void ended(Exception cause) {
            connected.completeExceptionally(cause);
            requests.end(cause);
            List.copyOf(matches.values()).forEach(match -> match.end(cause));
        }
    }
}
