package dev.warptable.server.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.proto.AcceptChallenge;
import dev.warptable.proto.Seek;
import dev.warptable.proto.TournamentInfo;
import dev.warptable.sdk.Answers;
import dev.warptable.sdk.ClientSettings;
import dev.warptable.sdk.RemoteMatch;
import dev.warptable.sdk.RemoteTournament;
import dev.warptable.sdk.WarptableClient;
import dev.warptable.server.WarptableServer;
import dev.warptable.server.support.Client;
import dev.warptable.server.support.TournamentFixture;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Two servers on one PostgreSQL: the venue's, and another that each test starts. */
@EnabledIfSystemProperty(named = "store", matches = "postgres")
class SharedTournamentTest extends TournamentFixture {
    private WarptableServer other;

    @BeforeEach
    void startAnother() throws IOException {
        other = WarptableServer.start(serverSettings());
    }

    @AfterEach
    void stopIt() {
        other.close();
    }

    /** On the other server, for as long as that runs. */
    private ClientSettings elsewhere() {
        return ClientSettings.of("tcp://127.0.0.1:" + other.tcpPort(), "tcp://127.0.0.1:" + server.tcpPort());
    }

    @Test
    void playersOnDifferentServersMeetFromTheQueueAndAChallenge() {
        WarptableClient near = account("near");
        WarptableClient far = connect(elsewhere().withToken(account().token()));
        Seek.Builder seek = Seek.newBuilder().setSetup(DUEL).setRated(true);
        CompletableFuture<RemoteMatch> waiting = near.matchmaking().queue(seek.build());
        RemoteMatch queued = get(far.matchmaking().queue(seek.build()));
        awaitBeginning(get(waiting));
        get(queued.concede());

        waiting = far.matchmaking().challenge(seek.setOpponent("near").build());
        String id = get(near.matchmaking().follow(agenda -> agenda.getChallengesCount() == 0))
                .getChallenges(0)
                .getChallengeId();
        RemoteMatch accepted = get(near.matchmaking()
                .accept(AcceptChallenge.newBuilder().setChallengeId(id).build()));
        awaitBeginning(get(waiting));
        get(accepted.concede());
        assertThat(List.of(near, far)).allMatch(player -> rung(player, false).getGames() == 2);
    }

    @Test
    void aTournamentGoesOnWhenOneOfItsServersStopsInARound() {
        RemoteTournament event = get(connect(elsewhere().withToken(organiser.token()))
                .tournaments()
                .create(plan().setRounds(3).build()));
        Semaphore decisions = new Semaphore(20);
        List<CompletableFuture<TournamentInfo>> bots = IntStream.range(0, 6)
                .mapToObj(number -> connect((number % 2 == 0 ? elsewhere() : settings()).withName("Bot " + number))
                        .tournaments()
                        .get(event.id())
                        .play(situation -> {
                            decisions.acquireUninterruptibly();
                            return Answers.byDefault(situation.decision());
                        }))
                .toList();
        get(event.follow(info -> info.getEntrants() < bots.size()));
        get(event.start(false));
        Client.until(() -> decisions.availablePermits() == 0);
        other.close();
        decisions.release(1_000_000);
        bots.forEach(TournamentFixture::get);
        assertThat(get(event.standings()))
                .hasSize(6)
                .allMatch(placing -> placing.getWins() + placing.getDraws() + placing.getLosses() == 3);
        assertThat(log(event)).filteredOn(line -> line.endsWith(" starts.")).hasSize(3);
    }
}
