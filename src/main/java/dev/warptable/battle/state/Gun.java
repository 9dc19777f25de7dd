package dev.warptable.battle.state;

import java.util.List;

/**
 * A ranged weapon that a model carries.
 *
 * @param index its place among the model's weapons
 */
public record Gun(int index, List<WeaponMode> modes, Mount mount) {}
