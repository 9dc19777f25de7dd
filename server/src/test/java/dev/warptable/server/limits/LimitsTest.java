package dev.warptable.server.limits;

import static dev.warptable.engine.Commands.CONCEDE;
import static dev.warptable.proto.RefusalCode.REFUSAL_CODE_LIMIT;
import static dev.warptable.proto.RefusalCode.REFUSAL_CODE_NOT_FOUND;
import static dev.warptable.proto.RefusalCode.REFUSAL_CODE_UNAVAILABLE;
import static dev.warptable.server.support.Requests.REROLL;
import static dev.warptable.server.support.Requests.createMatch;
import static dev.warptable.server.support.Requests.describe;
import static dev.warptable.server.support.Requests.hello;
import static dev.warptable.server.support.Requests.inquire;
import static dev.warptable.server.support.Requests.join;
import static dev.warptable.server.support.Requests.play;
import static dev.warptable.server.support.Requests.unwatch;
import static dev.warptable.server.support.Requests.upload;
import static dev.warptable.server.support.Requests.watch;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.warptable.server.support.Client;
import dev.warptable.server.support.ServerFixture;
import dev.warptable.server.support.Wire;
import java.io.IOException;
import java.net.Socket;
import java.sql.Connection;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@SuppressWarnings("try") // The journal is held for as long as the block runs.
class LimitsTest extends ServerFixture {
    @ParameterizedTest
    @EnumSource
    void aRosterOfFourMegabytesFitsButOnlyCreateAndJoinMayBeLarge(Wire wire) throws Exception {
        limit(Limit.UPLOADS, 1);
        Client client = guest(wire);
        assertThat(client.refusalOf(inquire("x", "q".repeat(70_000)))).isEqualTo(REFUSAL_CODE_LIMIT);
        for (int bytes : List.of(400_000, 4_000_000)) {
            assertThat(client.match(createMatch(upload("army.ros", bytes)))
                            .getSeats(0)
                            .getBrought())
                    .isEqualTo(bytes + " bytes");
        }
    }

    @ParameterizedTest
    @EnumSource
    void aFramePastTheLimitIsRefusedFromItsHeaderAlone(Wire wire) throws Exception {
        limit(Limit.UPLOAD_BYTES, 100_000);
        Client client = guest(wire);
        client.sendBytes(Arrays.copyOf(wire.frame(new byte[100_001]), 20));
        assertThat(client.awaitEnd()).isEqualTo(REFUSAL_CODE_LIMIT);
    }

    @Test
    void anUploadNeedsAHelloFirst() throws Exception {
        Client stranger = connect(Wire.TCP);
        stranger.sendBytes(Arrays.copyOf(Wire.TCP.frame(new byte[400_000]), 200_000));
        assertThat(stranger.awaitEnd()).isEqualTo(REFUSAL_CODE_LIMIT);
    }

    @Test
    void onlySoManyUploadsMayBeUnderWay() throws Exception {
        limit(Limit.UPLOADS, 1);
        List<Client> senders = List.of(guest(Wire.TCP), guest(Wire.TCP));
        byte[] half = Arrays.copyOf(Wire.TCP.frame(new byte[400_000]), 200_000);
        senders.forEach(sender -> sender.sendBytes(half));
        Client.until(() -> senders.stream()
                .flatMap(sender -> sender.received.stream())
                .anyMatch(message -> message.getRefusal().getCode() == REFUSAL_CODE_UNAVAILABLE));
        for (Client sender : senders) {
            sender.close();
        }
        Client.until(() -> metric("warptable_connections") == 1);
        assertThat(guest(Wire.TCP).ask(createMatch(upload("army.ros", 400_000))).hasMatch())
                .isTrue();
    }

    @Test
    void requestsPastThePipelineAreRefusedAndTheRestAreAnswered() throws Exception {
        limit(Limit.REQUESTS_IN_FLIGHT, 2);
        Game game = begin();
        Client north = game.seat(0);
        try (Connection unused = holdTheJournal()) {
            north.send(play(game.id(), REROLL));
            north.send(play(game.id(), REROLL));
            assertThat(north.refusalOf(play(game.id(), REROLL))).isEqualTo(REFUSAL_CODE_LIMIT);
        }
        north.awaitSequence(3);
        assertThat(north.play(game.id(), REROLL).getSequence()).isEqualTo(4);
    }

    @Test
    void onlySoMuchWorkWaitsForAThread() {
        CountDownLatch stuck = new CountDownLatch(1);
        try (Workers workers = Workers.start("test", 1, 1)) {
            var running = workers.run(Runnable::run, () -> catchThrowable(stuck::await) == null);
            var waiting = workers.run(Runnable::run, () -> true);
            assertThatThrownBy(workers.run(Runnable::run, () -> true)::join).hasMessageContaining("busy");
            stuck.countDown();
            assertThat(running.join() && waiting.join()).isTrue();
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"UNSENT_BYTES", "ALL_UNSENT_BYTES"})
    void aClientThatStopsReadingIsDroppedAndTheMatchGoesOn(Limit bound) throws Exception {
        limit(Limit.UNSENT_BYTES, 1_000_000_000);
        limit(bound, 100_000);
        Game game = begin();
        try (Socket deaf = Wire.JSON.connect(server())) {
            deaf.getOutputStream()
                    .write(Wire.JSON.frame(Wire.JSON.encode(hello("", "").build())));
            byte[] ask = Wire.JSON.frame(Wire.JSON.encode(watch(game.id(), 0).build()));
            assertThatThrownBy(() -> {
                        for (int count = 0; count < 2_000_000; count++) {
                            deaf.getOutputStream().write(ask);
                        }
                    })
                    .isInstanceOf(IOException.class);
        }
        assertThat(metric("warptable_connections_slow_total")).isEqualTo(1);
        assertThat(game.step().getSequence()).isEqualTo(2);
    }

    @Test
    void aFullServerSaysSoAndStillAnswersHealthChecks() throws Exception {
        limit(Limit.CONNECTIONS, 1);
        guest(Wire.TCP);
        assertThat(connect(Wire.BINARY).refusalOf(hello("", ""))).isEqualTo(REFUSAL_CODE_LIMIT);
        assertThat(get("/healthz").statusCode()).isEqualTo(200);
    }

    @Test
    void aPlayerMayHoldOnlySoManyUnfinishedMatchesButMayRetryOne() throws Exception {
        limit(Limit.MATCHES_PER_PLAYER, 1);
        Client host = guest(Wire.TCP);
        var create = createMatch();
        String id = host.match(create).getMatchId();
        String other = guest(Wire.TCP).match(createMatch()).getMatchId();
        assertThat(host.refusalOf(createMatch())).isEqualTo(REFUSAL_CODE_LIMIT);
        assertThat(host.refusalOf(join(other))).isEqualTo(REFUSAL_CODE_LIMIT);
        assertThat(host.match(create).getMatchId()).isEqualTo(id);
        host.ask(play(id, CONCEDE));
        assertThat(host.match(join(other)).getYourSeat()).isEqualTo(1);
    }

    @Test
    void anUnwatchedMatchMakesRoomInAFullServer() throws Exception {
        limit(Limit.MATCHES_IN_MEMORY, 1);
        Client host = guest(Wire.TCP);
        String id = host.match(createMatch()).getMatchId();
        assertThat(host.refusalOf(createMatch())).isEqualTo(REFUSAL_CODE_LIMIT);
        host.ask(unwatch(id));
        assertThat(host.ask(createMatch()).hasMatch()).isTrue();
    }

    @Test
    void aConnectionMayWatchOnlySoManyMatchesAndAFinishedOneDoesNotCount() throws Exception {
        limit(Limit.WATCHES_PER_CONNECTION, 1);
        Game game = begin();
        assertThat(game.seat(0).refusalOf(createMatch())).isEqualTo(REFUSAL_CODE_LIMIT);
        game.playOut();
        assertThat(game.seat(0).ask(createMatch()).hasMatch()).isTrue();
    }

    @Test
    void aMatchWithAFullJournalCanOnlyBeConceded() throws Exception {
        limit(Limit.JOURNAL_BYTES, 1);
        Game game = begin();
        assertThat(game.seat(0).refusalOf(play(game.id(), REROLL))).isEqualTo(REFUSAL_CODE_LIMIT);
        assertThat(game.seat(0).play(game.id(), CONCEDE).getSequence()).isEqualTo(2);
    }

    @Test
    void onlyTheLongestIdleMatchMakesRoomWhicheverLoopHasIt() throws Exception {
        limit(Limit.MATCHES_IN_MEMORY, 3);
        Client host = guest(Wire.TCP);
        List<String> ids = new ArrayList<>();
        for (int count = 0; count < 3; count++) {
            ids.add(host.match(createMatch()).getMatchId());
            host.ask(unwatch(ids.get(count)));
        }
        // Connections take the loops in turn, so one of these is on another loop than the three matches.
        for (Client other : List.of(guest(Wire.TCP), guest(Wire.TCP))) {
            other.match(createMatch());
            assertThat(metric("warptable_matches_resident")).isGreaterThanOrEqualTo(3);
        }
        Client.until(() -> metric("warptable_matches_resident") == 3);
        sql("DELETE FROM match_record");
        assertThat(host.ask(describe(ids.get(2))).hasMatch())
                .as("the newest is still in memory")
                .isTrue();
        assertThat(host.refusalOf(describe(ids.get(0)))).isEqualTo(REFUSAL_CODE_NOT_FOUND);
    }
}
