package dev.warptable.engine.flow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.warptable.engine.Commands;
import dev.warptable.engine.Wager;
import dev.warptable.engine.dice.DiceStream;
import dev.warptable.engine.dice.ListedDice;
import dev.warptable.engine.state.Audience;
import dev.warptable.engine.state.MatchState;
import dev.warptable.proto.Argument;
import dev.warptable.proto.Command;
import dev.warptable.proto.Decision;
import dev.warptable.proto.Fact;
import dev.warptable.proto.Frame;
import dev.warptable.proto.Outcome;
import dev.warptable.proto.Step;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RefereeTest {
    private final Referee referee = new Referee(new Wager());
    private final DiceStream dice = new ListedDice(List.of(3, 4, 5, 6, 2, 1));
    private MatchState state = MatchState.empty(3).apply(referee.begin(dice));

    private Step play(int seat, Command command) {
        var outcome = referee.play(state, seat, command, dice);
        state = state.apply(outcome);
        return outcome.getStep();
    }

    private void answer(int option, Argument... arguments) {
        var decision = state.decision();
        play(
                decision.getSeat(),
                Commands.answer(decision, decision.getOptions(option).getId(), arguments));
    }

    private int score(int seat) {
        return state.table().get(Wager.score(seat)).getTally().getValue();
    }

    @Test
    void aCounterCancelsTheStake() {
        answer(0, Commands.number("amount", 3));
        answer(1);
        answer(0);
        assertThat(score(0)).isZero();
        assertThat(state.decision().getSeat()).isEqualTo(1);
    }

    @Test
    void aCounterToACounterLetsTheStakeScore() {
        answer(0, Commands.number("amount", 3));
        answer(1);
        assertThat(state.decision().getSeat()).isEqualTo(2);
        answer(1);
        answer(0);
        assertThat(score(0)).isEqualTo(3);
    }

    @Test
    void othersSeeWhoDecidesButNotASecretDecisionsOptions() {
        assertThat(state.snapshot(0).getDecision().getPrompt()).isEqualTo("Your die shows 3");
        assertThat(state.snapshot(1).getDecision())
                .isEqualTo(Decision.newBuilder().setId(1).setSeat(0).build());
    }

    @Test
    void aHiddenInterventionLeavesNoTraceForOthers() {
        var before = state;
        play(0, Commands.intervention("reroll", List.of()));
        assertThat(state.decision().getPrompt()).isEqualTo("Your die shows 6");
        assertThat(state.sequence(0)).isEqualTo(before.sequence(0) + 1);
        for (int viewer : List.of(Audience.SPECTATOR, 1, 2)) {
            assertThat(state.sequence(viewer)).isEqualTo(before.sequence(viewer));
            assertThat(state.snapshot(viewer)).isEqualTo(before.snapshot(viewer));
        }
    }

    @Test
    void queriesAndForksHoldOnlyTheViewersSecrets() {
        var facts = referee.query(state, 1, Commands.query("tallies")).getFactsList();
        assertThat(facts)
                .filteredOn(fact -> fact.getName().equals("secret"))
                .extracting(Fact::getValue)
                .containsExactly("4");
        assertThat(state.seenBy(1).table().find(Wager.secret(0))).isNull();
        assertThat(state.seenBy(1).diceCounter()).isZero();
    }

    @Test
    void whenTheDecidingSeatConcedesTheNextIsAsked() {
        play(0, Commands.CONCEDE);
        assertThat(state.decision().getSeat()).isEqualTo(1);
        assertThat(state.decision().getId()).isEqualTo(2);
        play(2, Commands.CONCEDE);
        assertThat(state.result().getWinnersList()).containsExactly(1);
        assertThatThrownBy(() -> play(1, Commands.CONCEDE)).hasMessage("The match is over.");
    }

    @Test
    void aTimeoutIsRecordedAndTakesTheDefault() {
        var step = play(0, Commands.timeout(state.decision()));
        assertThat(referee.narrate(step, state.table()))
                .containsExactly("North runs out of time and takes the default.", "stake 1");
    }

    @Test
    void aRefusalGivesTheReasonThatKeptTheOptionOut() {
        assertThatThrownBy(() -> play(0, Commands.answer(state.decision(), "fold")))
                .hasMessage("Nobody folds in this game.");
        assertThatThrownBy(() -> answer(0, Commands.number("amount", 4)))
                .hasMessage("The stake must be from 1 to 3, not 4.");
        assertThatThrownBy(() -> answer(0, Commands.choice("amount", "4")))
                .hasMessage("\"amount\" takes a value of kind number.");
    }

    @Test
    void onlyTheDecidingSeatMayAskWhyNot() {
        assertThat(referee.query(state, 0, Commands.query(Referee.WHY_NOT)).getFactsList())
                .extracting(Fact::getName)
                .containsExactly("fold");
        assertThatThrownBy(() -> referee.query(state, 1, Commands.query(Referee.WHY_NOT)))
                .hasMessage("It is for North to decide.");
    }

    @Test
    void aHaltedMatchIsConcededWithoutRules() {
        assertThat(state.apply(Referee.abandon(state, 1)).result().getWinnersList())
                .containsExactly(0, 2);
    }

    @Test
    void aRunawayStageIsStopped() {
        var loop = new Procedure<Wager.Game>("loop")
                .stage("SPIN", (game, action) -> game.flow().repeat());
        var run = new CommandRun<>(
                new Wager(),
                Map.of("loop.SPIN", loop.stages().get(0)),
                MatchState.empty(3)
                        .apply(Outcome.newBuilder()
                                .addStack(Frame.newBuilder().setStage("loop.SPIN"))
                                .build()),
                dice);
        assertThatThrownBy(() -> run.advance(false)).hasMessage("Runaway rules at loop.SPIN");
    }
}
