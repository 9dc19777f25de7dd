package dev.warptable.sdk.check;

import dev.warptable.engine.dice.Dice;
import dev.warptable.engine.dice.MatchDice;
import dev.warptable.proto.DiceKey;
import dev.warptable.proto.MatchInfo;
import dev.warptable.proto.SeatInfo;
import java.util.regex.Pattern;

/** Turns a finished match's revealed secrets back into dice. */
final class RevealedDice {
    private static final Pattern SECRET = Pattern.compile("[0-9a-f]{64}");
    private static final int MOST_SIDES = 1 << 16;

    private RevealedDice() {}

    static MatchDice dice(MatchInfo match, DiceKey key) {
        MismatchException.require(
                opens(key.getSecret(), key.getCommitment()), "The secret does not match its commitment.");
        MismatchException.require(
                key.getHiddenSecret().isEmpty() || opens(key.getHiddenSecret(), key.getHiddenCommitment()),
                "The hidden secret does not match its commitment.");
        return new MatchDice(
                key.getSecret(),
                key.getHiddenSecret(),
                match.getSeatsList().stream().map(SeatInfo::getEntropy).toList());
    }

    private static boolean opens(String secret, String commitment) {
        return SECRET.matcher(secret).matches() && MatchDice.commitment(secret).equals(commitment);
    }

    static void requireFace(Dice dice, int sides, int face, int step) {
        if (sides < 1 || sides > MOST_SIDES) {
            throw new MismatchException(
                    "Step " + step + " has a die with " + Integer.toUnsignedString(sides) + " sides.");
        }
        int due = dice.roll(sides);
        if (due != face) {
            throw new MismatchException(
                    "In step " + step + " a D" + sides + " shows " + face + ", but the secret gives " + due + ".");
        }
    }
}
