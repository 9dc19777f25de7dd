package dev.warptable.server.match;

import static dev.warptable.engine.Commands.CONCEDE;
import static dev.warptable.proto.MatchStatus.MATCH_STATUS_HALTED;
import static dev.warptable.proto.MatchStatus.MATCH_STATUS_LIVE;
import static dev.warptable.proto.MatchStatus.MATCH_STATUS_OPEN;
import static dev.warptable.proto.RefusalCode.REFUSAL_CODE_DISPLACED;
import static dev.warptable.proto.RefusalCode.REFUSAL_CODE_FORBIDDEN;
import static dev.warptable.proto.RefusalCode.REFUSAL_CODE_HALTED;
import static dev.warptable.proto.RefusalCode.REFUSAL_CODE_ILLEGAL;
import static dev.warptable.proto.RefusalCode.REFUSAL_CODE_MALFORMED;
import static dev.warptable.proto.RefusalCode.REFUSAL_CODE_MATCH_OVER;
import static dev.warptable.proto.RefusalCode.REFUSAL_CODE_NOT_FOUND;
import static dev.warptable.proto.RefusalCode.REFUSAL_CODE_OUT_OF_TURN;
import static dev.warptable.proto.RefusalCode.REFUSAL_CODE_SERVER_FAULT;
import static dev.warptable.proto.RefusalCode.REFUSAL_CODE_STALE;
import static dev.warptable.server.support.Requests.REROLL;
import static dev.warptable.server.support.Requests.createMatch;
import static dev.warptable.server.support.Requests.inquire;
import static dev.warptable.server.support.Requests.join;
import static dev.warptable.server.support.Requests.play;
import static dev.warptable.server.support.Requests.unwatch;
import static dev.warptable.server.support.Requests.watch;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.engine.Commands;
import dev.warptable.engine.Wager;
import dev.warptable.engine.state.Audience;
import dev.warptable.proto.Command;
import dev.warptable.proto.Decision;
import dev.warptable.proto.Entity;
import dev.warptable.proto.Fact;
import dev.warptable.proto.Refusal;
import dev.warptable.proto.ServerMessage;
import dev.warptable.proto.Step;
import dev.warptable.proto.Update;
import dev.warptable.server.support.Client;
import dev.warptable.server.support.Requests;
import dev.warptable.server.support.ServerFixture;
import dev.warptable.server.support.Wire;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PlayTest extends ServerFixture {
    @Test
    void threeFramingsAndASpectatorFollowOneMatchToItsEndWithNoGaps() throws Exception {
        Game game = begin();
        Client spectator = guest(Wire.JSON);
        assertThat(spectator.match(watch(game.id(), 0)).hasYourSeat()).isFalse();
        game.playOut();
        Update end = game.seat(0).last();
        spectator.awaitSequence(end.getSequence());
        for (Client viewer : List.of(game.seat(0), game.seat(1), game.seat(2), spectator)) {
            assertThat(viewer.updates().stream().map(Update::getSequence))
                    .containsExactlyElementsOf(
                            IntStream.rangeClosed(1, end.getSequence()).boxed().toList());
            assertThat(viewer.last().getStep().getResult().getReason()).isEqualTo("Reached 8.");
            assertThat(viewer.updates().get(1).getNarrationList()).containsExactly("stake 1");
        }
        assertThat(game.seat(0).refusalOf(play(game.id(), CONCEDE))).isEqualTo(REFUSAL_CODE_MATCH_OVER);
        assertThat(metric("warptable_commands_total")).isEqualTo(end.getSequence() - 1);
    }

    @Test
    void aSecretReachesItsOwnSeatAloneLiveOnResumeInSnapshotsAndInQueries() throws Exception {
        Game game = begin();
        Client spectator = guest(Wire.BINARY);
        spectator.match(watch(game.id(), 0));
        game.seat(1).play(game.id(), REROLL);
        for (int turn = 0; turn < 6; turn++) {
            game.step();
        }
        List<Client> viewers = List.of(spectator, game.seat(0), game.seat(1), game.seat(2));
        for (int viewer = Audience.SPECTATOR; viewer < 3; viewer++) {
            Client live = viewers.get(viewer + 1);
            int sequence = viewer == 1 ? 8 : 7;
            assertThat(live.awaitSequence(sequence).getSequence()).isEqualTo(sequence);
            assertSeesOnlyItsOwn(live, viewer);
            assertThat(live.ask(inquire(game.id(), "tallies")).getReport().getFactsList().stream()
                            .filter(fact -> fact.getName().equals("secret"))
                            .map(Fact::getSubject))
                    .containsExactlyElementsOf(secretsOf(viewer));
            for (int after : List.of(0, 1)) {
                Client late = again(live);
                late.match(watch(game.id(), after));
                late.awaitSequence(sequence);
                assertSeesOnlyItsOwn(late, viewer);
            }
        }
    }

    private static List<Integer> secretsOf(int viewer) {
        return viewer == Audience.SPECTATOR ? List.of() : List.of(Wager.secret(viewer));
    }

    private static void assertSeesOnlyItsOwn(Client client, int viewer) {
        assertThat(client.updates().stream()
                        .flatMap(update -> update.getStep().getChangedList().stream())
                        .filter(entity -> entity.getTally().getName().equals("secret"))
                        .map(Entity::getId)
                        .distinct())
                .containsExactlyElementsOf(secretsOf(viewer));
        for (Update update : client.updates()) {
            Step step = update.getStep();
            assertThat(step.getEventsList().stream().flatMap(event -> event.getRollsList().stream()))
                    .allMatch(roll -> roll.getSeat() == viewer);
            assertThat(update.getNarrationCount()).isEqualTo(step.getEventsCount());
            if (step.getDecision().getSeat() != viewer) {
                assertThat(step.getDecision().getPrompt()).doesNotContain("Your die");
            }
        }
    }

    @Test
    void aSpectatorWhoJoinsSeesFromTheSeat() throws Exception {
        Client north = guest(Wire.TCP);
        String id = north.match(createMatch()).getMatchId();
        Client east = guest(Wire.JSON);
        east.match(watch(id, 0));
        east.match(join(id));
        guest(Wire.BINARY).match(join(id));
        east.awaitSequence(1);
        assertSeesOnlyItsOwn(east, 1);
        north.awaitSequence(1);
        assertThat(north.received.stream()
                        .filter(ServerMessage::hasMatch)
                        .map(message -> message.getMatch().getStatus()))
                .containsExactly(MATCH_STATUS_OPEN, MATCH_STATUS_OPEN, MATCH_STATUS_LIVE);
    }

    @Test
    void aCommandThatMayNotBePlayedGetsOneTypedRefusalAndChangesNothing() throws Exception {
        Game game = begin();
        Client north = game.seat(0);
        Decision pending = north.decision();
        Command stake = Commands.answer(pending, "stake");
        Command stale = Commands.answer(pending.toBuilder().setId(9).build(), "stake");

        assertThat(guest(Wire.TCP).refusalOf(play(game.id(), stake))).isEqualTo(REFUSAL_CODE_FORBIDDEN);
        assertThat(guest(Wire.TCP).refusalOf(play(game.id(), CONCEDE))).isEqualTo(REFUSAL_CODE_FORBIDDEN);
        assertThat(game.seat(1).refusalOf(play(game.id(), stake))).isEqualTo(REFUSAL_CODE_OUT_OF_TURN);
        assertThat(north.refusalOf(play(game.id(), stale))).isEqualTo(REFUSAL_CODE_STALE);
        assertThat(north.refusalOf(play(game.id(), Commands.answer(pending, "fold"))))
                .isEqualTo(REFUSAL_CODE_ILLEGAL);
        assertThat(north.refusalOf(play(game.id(), Commands.timeout(pending)))).isEqualTo(REFUSAL_CODE_FORBIDDEN);
        assertThat(north.refusalOf(play(game.id(), Command.getDefaultInstance())))
                .isEqualTo(REFUSAL_CODE_MALFORMED);
        assertThat(north.refusalOf(play("nowhere", stake))).isEqualTo(REFUSAL_CODE_NOT_FOUND);
        assertThat(north.refusalOf(play("+" + game.id(), stake))).isEqualTo(REFUSAL_CODE_NOT_FOUND);

        assertThat(game.step().getSequence()).isEqualTo(2);
        assertThat(game.seat(2).received).noneMatch(ServerMessage::hasRefusal);
    }

    @Test
    void aNewConnectionTakesOverASeatAndTheOldOneIsToldAndRefused() throws Exception {
        Game game = begin();
        Client old = game.seat(0);
        Client fresh = again(old);
        fresh.match(watch(game.id(), 1));
        Client.until(() -> old.received.stream()
                .anyMatch(message -> message.getDisplaced().getMatchId().equals(game.id())));
        assertThat(old.refusalOf(play(game.id(), REROLL))).isEqualTo(REFUSAL_CODE_DISPLACED);
        assertThat(old.refusalOf(watch(game.id(), 1))).isEqualTo(REFUSAL_CODE_DISPLACED);
        assertThat(fresh.play(game.id(), REROLL).getSequence()).isEqualTo(2);
        old.ask(Requests.ping());
        assertThat(old.updates()).hasSize(1);
    }

    @Test
    void unwatchingStopsTheUpdatesAndKeepsTheSeat() throws Exception {
        Game game = begin();
        Client west = game.seat(2);
        assertThat(west.ask(unwatch(game.id())).hasDone()).isTrue();
        game.seat(0).play(game.id(), Commands.answer(game.seat(0).decision(), "stake"));
        west.play(game.id(), REROLL);
        assertThat(west.updates().stream().map(Update::getSequence)).containsExactly(1, 3);
    }

    @Test
    void aFaultInTheRulesHaltsThatMatchAloneAndItCanStillBeConceded() throws Exception {
        Game game = begin();
        Game other = begin();
        rules.broken.add("intervene");
        Refusal refusal = game.seat(1).ask(play(game.id(), REROLL)).getRefusal();
        rules.broken.clear();

        assertThat(refusal.getCode()).isEqualTo(REFUSAL_CODE_HALTED);
        assertThat(refusal.getMessage()).doesNotContain("secret");
        Client.until(() -> game.seat(2).received.stream()
                .anyMatch(message -> message.getMatch().getStatus() == MATCH_STATUS_HALTED));
        assertThat(other.step().getSequence()).isEqualTo(2);

        crash();
        Game resumed = resume(game);
        assertThat(resumed.seat(0).refusalOf(play(game.id(), REROLL))).isEqualTo(REFUSAL_CODE_HALTED);
        resumed.seat(0).play(game.id(), CONCEDE);
        assertThat(resumed.seat(2).awaitSequence(2).getStep().getResult().getWinnersList())
                .containsExactly(1, 2);
    }

    @Test
    void aFaultInAQueryOrTheNarratorDoesNotStopPlay() throws Exception {
        Game game = begin();
        rules.broken.addAll(List.of("query", "narrate"));
        Refusal refusal = game.seat(0).ask(inquire(game.id(), "tallies")).getRefusal();
        assertThat(refusal.getCode()).isEqualTo(REFUSAL_CODE_SERVER_FAULT);
        assertThat(refusal.getMessage()).doesNotContain("secret");
        assertThat(game.step().getNarrationList()).containsExactly("");
    }

    @Test
    void aMatchWhoseRulesetIsGoneCanBeReadAndConceded() throws Exception {
        Game game = begin();
        stop();
        settings.rulesets(List.of());
        Client north = again(game.seat(0));
        assertThat(north.match(watch(game.id(), 0)).getStatus()).isEqualTo(MATCH_STATUS_HALTED);
        assertThat(north.play(game.id(), CONCEDE).getStep().hasResult()).isTrue();
    }
}
