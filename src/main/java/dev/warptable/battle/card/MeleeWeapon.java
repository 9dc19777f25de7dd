package dev.warptable.battle.card;

/**
 * One way for a model to fight.
 *
 * @param index its place among the model's weapons, or {@link #BARE_HANDS}
 */
public record MeleeWeapon(int index, MeleeMode mode) {
    public static final int BARE_HANDS = -1;
}
