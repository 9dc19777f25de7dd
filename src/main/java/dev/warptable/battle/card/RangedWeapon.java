package dev.warptable.battle.card;

import java.util.List;

/**
 * A ranged weapon that a model carries.
 *
 * @param index its place among the model's weapons
 */
public record RangedWeapon(int index, List<RangedMode> modes, Mount mount) {}
