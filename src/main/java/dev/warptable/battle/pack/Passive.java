package dev.warptable.battle.pack;

import dev.warptable.battle.army.ArmyLimits;
import dev.warptable.battle.army.SpecialRule;
import dev.warptable.battle.army.SubType;
import dev.warptable.content.Names;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A faction rule, trait or item of wargear that is built from rules the code enforces. A model has it when the name is
 * among its rules, traits, wargear, weapons or disciplines, or among its army's rules.
 *
 * @param trait only for models with this trait
 * @param invulnerable a save for models with none better, or 0
 * @param subTypes sub-types that it adds
 * @param powers powers and reactions that it gives
 * @param traits traits that it adds
 * @param notEnforced its parts that play lacks, which are listed to the players
 */
public record Passive(
        String name,
        List<String> aliases,
        @Nullable String trait,
        List<SpecialRule> gain,
        int invulnerable,
        Set<SubType> subTypes,
        List<String> powers,
        List<ForWeapons> weapons,
        List<String> traits,
        List<String> notEnforced) {
    public record ForWeapons(@Nullable WeaponFilter only, List<SpecialRule> gain) {
        public ForWeapons {
            PackLimits.count("gain", gain, 0, ArmyLimits.NAMES_IN_LIST);
            gain.forEach(rule -> PackLimits.require(
                    rule.rule() != null
                            && (rule.rule().ofRanged() || rule.rule().ofMelee()),
                    "'" + rule + "' is no enforced rule of weapons",
                    "gain"));
        }
    }

    public Passive {
        name = PackLimits.name("name", name);
        aliases = PackLimits.names("aliases", aliases);
        powers = PackLimits.names("powers", powers);
        traits = PackLimits.names("traits", traits);
        notEnforced = PackLimits.names("notEnforced", notEnforced);
        PackLimits.count("gain", gain, 0, PackLimits.SHORT_LIST);
        PackLimits.count("weapons", weapons, 0, PackLimits.SHORT_LIST);
        PackLimits.require(
                invulnerable == 0 || (invulnerable >= 2 && invulnerable <= 6),
                "invulnerable must be 2 to 6",
                "invulnerable");
        PackLimits.require(
                invulnerable + subTypes.size() + gain.size() + powers.size() + weapons.size() + traits.size() > 0,
                "'" + name + "' does nothing");
        gain.forEach(rule -> PackLimits.require(
                rule.rule() != null && rule.rule().ofModel(), "'" + rule + "' is no enforced rule of models", "gain"));
    }

    boolean answersTo(String spelling) {
        return Names.same(name, spelling) || Names.among(spelling, aliases);
    }

    boolean answersToAny(Set<String> keys) {
        return keys.contains(Names.key(name))
                || aliases.stream().map(Names::key).anyMatch(keys::contains);
    }
}
