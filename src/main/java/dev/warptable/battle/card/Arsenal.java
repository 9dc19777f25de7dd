package dev.warptable.battle.card;

import java.util.List;

/** What one model can attack with and use. The last of its melee weapons is its bare hands. */
public record Arsenal(List<RangedWeapon> guns, List<MeleeWeapon> meleeWeapons, List<PowerCard> powers) {}
