package dev.warptable.battle.state;

import java.util.List;

/**
 * A ranged weapon that a model carries.
 *
 * @param index its place among the model's weapons
 * @param mounted on a pintle or sponson, which makes it Defensive whatever its strength
 */
public record Gun(int index, String name, List<WeaponMode> modes, boolean psychic, boolean mounted) {}
