package dev.warptable.battle.harm;

import dev.warptable.battle.state.SpecialRules;

/**
 * What a set of hits strikes with.
 *
 * @param seat who rolls to wound
 * @param shooting cover and Shrouded apply
 */
public record Blow(String source, int seat, int strength, int ap, int damage, SpecialRules rules, boolean shooting) {}
