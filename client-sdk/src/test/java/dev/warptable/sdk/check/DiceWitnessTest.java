package dev.warptable.sdk.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.engine.dice.MatchDice;
import dev.warptable.proto.DiceKey;
import dev.warptable.proto.MatchInfo;
import dev.warptable.proto.Result;
import dev.warptable.proto.SeatInfo;
import dev.warptable.proto.Update;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Each way in which a server could cheat a client that watches. */
class DiceWitnessTest {
    private static final DiceKey KEY = key("ab");

    private final DiceWitness witness = new DiceWitness();
    private final MatchDice dice = new MatchDice(KEY.getSecret(), "", List.of("mine"));
    private int sequence;

    private static DiceKey key(String twoDigits) {
        String secret = twoDigits.repeat(32);
        return DiceKey.newBuilder()
                .setSecret(secret)
                .setCommitment(MatchDice.commitment(secret))
                .build();
    }

    private static MatchInfo.Builder match(String entropy, DiceKey... keys) {
        return MatchInfo.newBuilder()
                .addSeats(SeatInfo.newBuilder().setEntropy(entropy))
                .addAllKeys(List.of(keys));
    }

    @BeforeEach
    void sitDown() {
        witness.told(match("", KEY).build());
        witness.added("mine", KEY.getCommitment());
        roll(dice, 0);
    }

    private void roll(MatchDice from, int fudge) {
        Update.Builder update = Update.newBuilder()
                .setSequence(++sequence)
                .setSnapshot(sequence == 1)
                .setDicePosition(from.position());
        update.getStepBuilder()
                .addEventsBuilder()
                .addRollsBuilder()
                .setSides(100)
                .addDice(from.roll(100) + fudge);
        witness.saw(update.build());
    }

    private String problemWith(MatchInfo.Builder reveal) {
        return witness.check(reveal.build(), 0).problem();
    }

    @Test
    void honestDiceCheckOutAcrossAGapThatASnapshotCovered() {
        dice.roll(6);
        witness.saw(
                Update.newBuilder().setSequence(++sequence).setSnapshot(true).build());
        roll(dice, 0);
        assertThat(witness.check(match("mine", KEY).build(), 0)).isEqualTo(new Verdict(true, 2, 0, 0, false, ""));
    }

    @Test
    void aFudgedFaceIsFound() {
        roll(dice, 1);
        assertThat(problemWith(match("mine", KEY))).startsWith("In step 2 a D100 shows");
    }

    @Test
    void aRollThatWasThrownAwayIsFound() {
        dice.roll(100);
        roll(dice, 0);
        assertThat(problemWith(match("mine", KEY))).contains("skipped");
    }

    @Test
    void anotherSecretOrCommitmentOrDroppedEntropyIsFound() {
        assertThat(problemWith(
                        match("mine", KEY.toBuilder().setSecret("cd".repeat(32)).build())))
                .contains("does not match");
        assertThat(problemWith(match("mine", key("cd")))).contains("commitment changed");
        assertThat(problemWith(match("", KEY))).contains("left out");
    }

    @Test
    void aKeyThatFirstAppearsWithTheRevealCannotDecideTheLastRoll() {
        MatchInfo.Builder reveal = match("mine", KEY, key("cd")).setResult(Result.getDefaultInstance());
        witness.told(reveal.build());
        MatchDice chosen = new MatchDice(key("cd").getSecret(), "", List.of("mine"));
        chosen.seek(dice.position());
        roll(chosen, 0);
        assertThat(problemWith(reveal)).contains("but the secret gives");
    }
}
