package dev.warptable.battle.pack;

import dev.warptable.battle.army.SpecialRule;
import dev.warptable.battle.army.Weapon;
import java.util.List;

/**
 * What a Psyker gains by taking a discipline.
 *
 * @param notEnforced its parts that play has no window for, which are listed to the players
 */
public record Discipline(
        String name, List<SpecialRule> rules, List<Weapon> weapons, List<String> powers, List<String> notEnforced) {}
