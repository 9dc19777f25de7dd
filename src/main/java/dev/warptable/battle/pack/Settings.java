package dev.warptable.battle.pack;

/**
 * What the players agreed before the battle.
 *
 * @param literalNullify the Nullify modifier is added to the dice, which favours the weaker Psyker
 * @param nullifyPerils a double on a Nullify check is Perils for the nullifier's unit
 */
public record Settings(int pointsLimit, boolean literalNullify, boolean nullifyPerils) {
    /** What the Reactive player has in each player turn. */
    public int reactionPoints() {
        return 1 + (pointsLimit > 1500 ? 1 : 0) + (pointsLimit > 3500 ? 1 : 0) + (pointsLimit > 5000 ? 1 : 0);
    }
}
