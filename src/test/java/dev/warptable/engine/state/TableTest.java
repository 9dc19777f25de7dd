package dev.warptable.engine.state;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.engine.dice.KeyedDice;
import dev.warptable.proto.Entity;
import dev.warptable.proto.Outcome;
import dev.warptable.proto.Step;
import dev.warptable.proto.table.Tally;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class TableTest {
    private final MatchState state = MatchState.empty(2)
            .apply(Outcome.newBuilder()
                    .setStep(Step.newBuilder().addChanged(tally(1, 0)).addChanged(tally(2, 0)))
                    .build());

    private static Entity tally(int id, int value) {
        return Entity.newBuilder()
                .setId(id)
                .setTally(Tally.newBuilder().setValue(value))
                .build();
    }

    private Step drafted(Consumer<Draft> change) {
        var draft = new Draft(state, KeyedDice.seeded(0));
        change.accept(draft);
        return draft.close().build();
    }

    @Test
    void aStepGivesTheSameTableHoweverOftenItIsApplied() {
        var step = drafted(draft -> {
            draft.put(tally(3, 7));
            draft.remove(1);
        });
        assertThat(state.table().apply(step).all()).containsExactly(tally(2, 0), tally(3, 7));
        assertThat(state.table().apply(step).all()).containsExactly(tally(2, 0), tally(3, 7));
        assertThat(state.table().all()).containsExactly(tally(1, 0), tally(2, 0));
    }

    @Test
    void aDraftThatWasDroppedLeavesNothingInAnothersTable() {
        var changing = drafted(draft -> draft.put(tally(1, 5)));
        drafted(draft -> draft.put(tally(1, 6)));
        assertThat(state.table().apply(changing).all()).containsExactly(tally(1, 5), tally(2, 0));

        var removing = drafted(draft -> draft.remove(1));
        drafted(draft -> {
            draft.remove(1);
            draft.remove(2);
        });
        assertThat(state.table().apply(removing).all()).containsExactly(tally(2, 0));
    }
}
