package dev.warptable.server.match;

import static dev.warptable.server.support.Requests.REROLL;
import static dev.warptable.server.support.Requests.createMatch;
import static dev.warptable.server.support.Requests.hello;
import static dev.warptable.server.support.Requests.join;
import static dev.warptable.server.support.Requests.ping;
import static dev.warptable.server.support.Requests.play;
import static dev.warptable.server.support.Requests.watch;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.engine.Commands;
import dev.warptable.proto.Decision;
import dev.warptable.proto.MatchInfo;
import dev.warptable.proto.MatchStatus;
import dev.warptable.proto.ServerMessage;
import dev.warptable.proto.Step;
import dev.warptable.proto.Update;
import dev.warptable.server.limits.Limit;
import dev.warptable.server.support.Client;
import dev.warptable.server.support.Requests;
import dev.warptable.server.support.ServerFixture;
import dev.warptable.server.support.Wire;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ResumeTest extends ServerFixture {
    private void restart(boolean cleanly) throws Exception {
        if (cleanly) {
            stop();
        } else {
            crash();
        }
    }

    private static List<Step> steps(List<Update> updates) {
        return updates.stream().map(Update::getStep).toList();
    }

    @Test
    void aClientThatComesBackGetsExactlyTheUpdatesThatItWouldHaveSeenLive() throws Exception {
        Game game = begin();
        for (int turn = 0; turn < 6; turn++) {
            game.seat(turn % 3).play(game.id(), REROLL);
            game.seat(1).play(game.id(), REROLL);
            game.step();
        }
        for (Client live : game.seats()) {
            for (int after : List.of(1, 4)) {
                Client late = again(live);
                late.match(watch(game.id(), after));
                late.awaitSequence(live.last().getSequence());
                assertThat(late.updates())
                        .isEqualTo(live.updates().stream().skip(after).toList());
            }
        }
    }

    @Test
    void aClientThatMissedNothingIsToldAgainWhoMustAct() throws Exception {
        Game game = begin();
        Game resumed = resume(game);
        for (int seat = 0; seat < 3; seat++) {
            assertThat(steps(resumed.seat(seat).updates()))
                    .containsExactly(Step.newBuilder()
                            .setDecision(game.seat(seat).decision())
                            .build());
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 99, -1})
    void aClientThatAsksOrIsFarBehindOrAheadGetsASnapshot(int after) throws Exception {
        limit(Limit.RESUME_UPDATES, 2);
        Game game = begin();
        game.step();
        game.step();
        game.step();
        Client late = guest(Wire.JSON);
        late.match(watch(game.id(), after));
        assertThat(late.awaitSequence(4).getSnapshot()).isTrue();
        assertThat(late.updates()).hasSize(1);
        assertThat(late.decision().getId()).isEqualTo(game.seat(0).decision().getId());
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aRestartInTheMiddleOfAWindowChangesNothingThatFollows(boolean cleanly) throws Exception {
        Game undisturbed = begin();
        undisturbed.playOut();
        Game game = begin();
        game.step();
        assertThat(game.seat(0).decision().getKind()).isEqualTo("window.COUNTER");
        restart(cleanly);
        assertThat(sql("SELECT count(*) FROM journal") == 0).isEqualTo(cleanly);

        rules.broken.addAll(List.of("context", "begin"));
        Game resumed = resume(game);
        rules.broken.clear();
        resumed.playOut();

        assertThat(steps(resumed.seat(1).updates()).stream().skip(1).toList())
                .isEqualTo(steps(undisturbed.seat(1).updates()).stream().skip(2).toList());
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aRetryOfCreateJoinOrPlayAppliesOnceEvenAcrossARestart(boolean cleanly) throws Exception {
        Client north = guest(Wire.TCP);
        Client east = guest(Wire.JSON);
        var create = createMatch();
        north.send(create);
        String id = north.match(create).getMatchId();
        var join = join(id);
        assertThat(east.match(join)).isEqualTo(east.match(join));
        guest(Wire.BINARY).match(join(id));
        var reroll = play(id, REROLL);
        assertThat(east.ask(reroll).getUpdate().getSequence()).isEqualTo(2);
        assertThat(east.ask(reroll).hasDone()).isTrue();

        restart(cleanly);

        assertThat(again(north).match(create).getMatchId()).isEqualTo(id);
        Client back = again(east);
        assertThat(back.match(join).getYourSeat()).isEqualTo(1);
        assertThat(back.ask(reroll).hasDone()).isTrue();
        assertThat(back.play(id, REROLL).getSequence()).isEqualTo(3);
        assertThat(sql("SELECT count(*) FROM match_record")).isEqualTo(1);
    }

    @Test
    void anOpenMatchKeepsItsUploadsAcrossARestartAndDropsThemWhenItBegins() throws Exception {
        var roster = Requests.upload("army.ros", 1000);
        String id = guest(Wire.TCP).match(createMatch(roster)).getMatchId();
        crash();
        guest(Wire.TCP).match(join(id));
        guest(Wire.TCP).match(join(id));
        assertThat(rules.pinned).hasSize(3).first().isEqualTo(roster);
        assertThat(sql("SELECT count(*) FROM upload")).isZero();
    }

    @Test
    void aFinishedMatchIsFoldedAndLeavesMemoryWithItsWholeJournalKept() throws Exception {
        Game game = begin();
        game.playOut();
        Client.until(() -> metric("warptable_matches_resident") == 0);
        assertThat(sql("SELECT max(last_entry) FROM fold"))
                .isEqualTo(game.seat(0).updates().size());
        Client.until(() -> sql("SELECT count(*) FROM journal") == 0);

        Client late = again(game.seat(2));
        MatchInfo info = late.match(watch(game.id(), 1));
        assertThat(info.getStatus()).isEqualTo(MatchStatus.MATCH_STATUS_FINISHED);
        assertThat(info.getResult()).isEqualTo(game.seat(2).last().getStep().getResult());
        late.awaitSequence(game.seat(2).last().getSequence());
        assertThat(late.updates())
                .isEqualTo(game.seat(2).updates().stream().skip(1).toList());
    }

    @Test
    void aCrashAfterAFoldNeitherRepeatsNorLosesEntries() throws Exception {
        Game slow = begin();
        slow.step();
        stop();
        slow = resume(slow);
        slow.step();
        // The slow match's tail keeps this one's rows in the hot table after it is folded.
        Game quick = begin();
        quick.playOut();
        crash();
        assertThat(resume(quick).seat(0).last().getStep().hasResult()).isTrue();
        assertThat(resume(slow).step().getSequence()).isEqualTo(4);
    }

    @Test
    void anUnwatchedMatchLeavesMemoryAndComesBackOnDemand() throws Exception {
        limit(Limit.IDLE_MATCH_MILLIS, 20);
        Game watched = begin();
        Game game = begin();
        Decision pending = game.seat(0).decision();
        for (Client seat : game.seats()) {
            seat.close();
        }
        Client.until(() -> metric("warptable_matches_resident") == 1);
        assertThat(again(game.seat(0))
                        .play(game.id(), Commands.answer(pending, "stake"))
                        .getSequence())
                .isEqualTo(2);
        assertThat(watched.step().getSequence()).isEqualTo(2);
    }

    @Test
    void aLargeMessageThatIsPrintedOffTheLoopKeepsItsPlaceAmongTheOthers() throws Exception {
        limit(Limit.MESSAGE_BYTES, 1 << 20);
        limit(Limit.NAME_CHARACTERS, 1 << 20);
        Game game = begin();
        Client client = connect(Wire.JSON);
        long hello = client.send(hello("", "n".repeat(200_000)));
        long ping = client.send(ping());
        long watch = client.send(watch(game.id(), 0));
        client.awaitSequence(1);
        assertThat(client.received).extracting(ServerMessage::getRequestId).containsExactly(hello, ping, watch, 0L);
    }
}
