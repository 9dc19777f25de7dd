package dev.warptable.battle.state;

/**
 * One way for a model to fight.
 *
 * @param index its place among the model's weapons, or {@link #BARE_HANDS}
 */
public record Blade(int index, MeleeMode mode) {
    public static final int BARE_HANDS = -1;
}
