package dev.warptable.engine.dice;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.proto.Event;
import dev.warptable.proto.Luck;
import dev.warptable.proto.Step;
import dev.warptable.proto.table.Roll;
import java.util.List;
import org.junit.jupiter.api.Test;

class LuckTallyTest {
    private static Step rolling(int audience, Roll.Builder roll) {
        return Step.newBuilder()
                .addEvents(Event.newBuilder().setAudience(audience).addRolls(roll.setSides(6)))
                .build();
    }

    @Test
    void lowDiceAreLuckyUnderATargetAndUnluckyAgainstOneWhileHiddenDiceDoNotCount() {
        List<Luck> luck = new LuckTally(2)
                .plus(rolling(
                        0, Roll.newBuilder().addDice(1).addDice(1).setTarget(7).setUnder(true)))
                .plus(rolling(
                        0, Roll.newBuilder().addDice(1).addDice(1).setTarget(4).setSeat(1)))
                .plus(rolling(0, Roll.newBuilder().addDice(6).setSeat(1)))
                .plus(rolling(1, Roll.newBuilder().addDice(6).setTarget(4)))
                .report();
        // Five pips from the mean, where two dice have a variance of 35/6.
        assertThat(luck)
                .containsExactly(
                        Luck.newBuilder()
                                .setRolled(2)
                                .setTotal(2)
                                .setExpected(7)
                                .setDeviations(2.07)
                                .build(),
                        Luck.newBuilder()
                                .setRolled(3)
                                .setTotal(8)
                                .setExpected(10.5)
                                .setDeviations(-2.07)
                                .build());
    }
}
