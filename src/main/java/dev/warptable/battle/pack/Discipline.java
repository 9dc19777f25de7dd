package dev.warptable.battle.pack;

import dev.warptable.battle.army.SpecialRule;
import dev.warptable.battle.pack.limits.PackLimits;
import java.util.List;

/**
 * What a Psyker gains by taking a discipline.
 *
 * @param powers the names of its powers, reactions and weapons
 * @param notEnforced its parts that play lacks, which are listed to the players
 */
public record Discipline(String name, List<SpecialRule> rules, List<String> powers, List<String> notEnforced) {
    public Discipline {
        name = PackLimits.name("name", name);
        PackLimits.count("rules", rules, 0, PackLimits.SHORT_LIST);
        powers = PackLimits.names("powers", powers);
        notEnforced = PackLimits.names("notEnforced", notEnforced);
    }
}
