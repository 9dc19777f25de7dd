package dev.warptable.engine;

import static dev.warptable.engine.Commands.entities;
import static dev.warptable.engine.Commands.number;
import static dev.warptable.engine.Commands.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.engine.decision.Parameters;
import dev.warptable.engine.decision.RandomAnswers;
import dev.warptable.engine.dice.DiceStream;
import dev.warptable.engine.dice.KeyedDice;
import dev.warptable.engine.flow.Flow;
import dev.warptable.engine.flow.Procedure;
import dev.warptable.engine.flow.Referee;
import dev.warptable.engine.flow.Rules;
import dev.warptable.engine.state.Audience;
import dev.warptable.engine.state.Draft;
import dev.warptable.engine.state.Entities;
import dev.warptable.engine.state.MatchState;
import dev.warptable.proto.Argument;
import dev.warptable.proto.Command;
import dev.warptable.proto.Entity;
import dev.warptable.proto.Event;
import dev.warptable.proto.Needs;
import dev.warptable.proto.Query;
import dev.warptable.proto.Report;
import dev.warptable.proto.table.Tally;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class UndoAndArgumentsTest {
    private static final int TOTAL = 1;
    private static final int SECRET = Audience.keyedId(Audience.seat(0), 0);

    private record Pad(Draft draft, Flow<Pad> flow) {
        void write(int id, String name, int value) {
            draft.put(Entity.newBuilder()
                    .setId(id)
                    .setTally(Tally.newBuilder().setName(name).setValue(value))
                    .build());
        }
    }

    /** Seat 0 throws a die at a mark, then confirms it. A far mark, or two at once, needs more strength. */
    private static final class Throwing implements Rules<Pad> {
        private final Procedure<Pad> turns = new Procedure<Pad>("turn")
                .decision("THROW", Throwing::offerThrow, (pad, unused, choice) -> {
                    pad.draft.undo().mark("a throw", true);
                    pad.write(TOTAL, choice.text("cry"), pad.draft.roll(1000));
                })
                .decision(
                        "CONFIRM",
                        (pad, unused, offers) -> offers.add("confirm", 0, "Confirm"),
                        (pad, unused, choice) -> pad.flow.goTo("THROW"));

        private static void offerThrow(Pad pad, int unused, Offers offers) {
            offers.allows("throw", 0, 8, "That mark needs a strength of 3.");
            offers.add("throw", 0, "Throw")
                    .addParameters(Parameters.number("strength", "Strength", 1, 3, 1))
                    .addParameters(Parameters.needing(
                            Parameters.entities("marks", "Marks", List.of(6, 7, 8), 1, 2),
                            Needs.newBuilder()
                                    .setNumber("strength")
                                    .addAllByCandidate(List.of(1, 1, 3))
                                    .addAllByCount(List.of(1, 2))))
                    .addParameters(Parameters.line("cry", "The cry", "Ha"));
        }

        @Override
        public List<String> seatNames() {
            return List.of("Thrower", "Watcher");
        }

        @Override
        public List<Procedure<Pad>> procedures() {
            return List.of(turns);
        }

        @Override
        public Pad context(Draft draft, Flow<Pad> flow) {
            return new Pad(draft, flow);
        }

        @Override
        public void begin(Pad pad) {
            pad.flow.call(turns, 0);
        }

        @Override
        public void concede(Pad pad, int seat) {}

        @Override
        public void interventions(Pad pad, int seat, Offers offers) {
            offers.add("note", 0, "Make a secret note");
            if (offers.allows("undo", 0, pad.draft.undo().last() == null ? "Nothing to undo." : null)) {
                offers.add("undo", 0, "Undo");
            }
        }

        @Override
        public void intervene(Pad pad, int seat, Choice choice) {
            if (choice.verb().equals("undo")) {
                pad.draft.undo().goBack();
            } else {
                pad.draft.undo().mark("a note", false);
                pad.write(SECRET, "note", 1);
            }
        }

        @Override
        public Report query(Pad pad, int viewer, Query query, Choice choice) {
            return Report.getDefaultInstance();
        }

        @Override
        public String narrate(Event event, Entities table) {
            return event.toString();
        }
    }

    private final Referee referee = new Referee(new Throwing());
    private final DiceStream dice = KeyedDice.seeded(1);
    private MatchState state = MatchState.empty(2).apply(referee.begin(dice));

    private void play(int seat, Command command) {
        state = state.apply(referee.play(state, seat, command, dice));
    }

    private void answer(String option, Argument... arguments) {
        play(0, Commands.answer(state.decision(), option, arguments));
    }

    private void intervene(String option) {
        play(0, Commands.intervention(option, List.of()));
    }

    @Test
    void undoTakesBackEveryCommandOfAnActionButNotItsDiceOrDecisionIds() {
        answer("throw");
        var first = state.table().get(TOTAL);
        answer("confirm");
        intervene("undo");
        assertThat(state.table().all()).isEmpty();
        assertThat(state.decision().getId()).isEqualTo(4);
        answer("throw");
        assertThat(state.table().get(TOTAL)).isNotEqualTo(first);
    }

    @Test
    void undoInTheMiddleOfAnActionAsksItsFirstQuestionAgain() {
        answer("throw");
        intervene("undo");
        assertThat(state.decision().getKind()).isEqualTo("turn.THROW");
    }

    @Test
    void theLastTwentyActionsCanBeUndoneAfterARestart() {
        for (int i = 1; i <= 25; i++) {
            answer("throw", text("cry", "throw " + i));
            answer("confirm");
        }
        state = MatchState.restore(state.checkpoint());
        for (int i = 24; i >= 5; i--) {
            intervene("undo");
            assertThat(state.table().get(TOTAL).getTally().getName()).isEqualTo("throw " + i);
        }
        assertThatThrownBy(() -> intervene("undo")).hasMessage("Nothing to undo.");
    }

    @Test
    void nobodyElseLearnsThatASecretWasUndone() {
        int sequence = state.sequence(1);
        intervene("note");
        intervene("undo");
        assertThat(state.table().find(SECRET)).isNull();
        assertThat(state.sequence(1)).isEqualTo(sequence);
    }

    @Test
    void nothingBeforeAConcessionCanBeUndone() {
        answer("throw");
        play(1, Commands.CONCEDE);
        assertThatThrownBy(() -> intervene("undo")).hasMessage("Nothing to undo.");
    }

    @Test
    void aCandidateOrACountThatNeedsAHigherNumberIsRefusedWithTheReason() {
        assertThatThrownBy(() -> answer("throw", number("strength", 2), entities("marks", 8)))
                .hasMessage("That mark needs a strength of 3.");
        assertThatThrownBy(() -> answer("throw", entities("marks", 6, 7)))
                .hasMessage("Marks: that choice needs a strength of at least 2, not 1.");
    }

    @Test
    void randomAnswersMeetTheNeeds() {
        var random = new SplittableRandom(1);
        for (int i = 0; i < 100; i++) {
            play(0, Commands.of(RandomAnswers.to(state.decision(), random)));
        }
        assertThat(state.decision().getId()).isEqualTo(101);
    }

    @Test
    void textPastItsLimitIsRefused() {
        assertThatThrownBy(() -> answer("throw", text("cry", "a".repeat(301))))
                .hasMessage("The cry may have 300 characters, not 301.");
    }
}
