package dev.warptable.battle.pack;

import dev.warptable.battle.army.SpecialRule;
import dev.warptable.content.Names;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A faction rule, trait or item of wargear that is built from rules the code enforces. A model has it when the name is
 * among its rules, traits, wargear or weapons, or among its army's rules.
 *
 * @param trait only for models with this trait
 * @param invulnerable a save for models with none better, or 0
 * @param powers powers and reactions that it gives
 */
public record Passive(
        String name,
        List<String> aliases,
        @Nullable String trait,
        List<SpecialRule> gain,
        int invulnerable,
        List<String> powers,
        List<ForWeapons> weapons) {
    public record ForWeapons(@Nullable WeaponFilter only, List<SpecialRule> gain) {
        public ForWeapons {
            gain.forEach(rule -> Bounds.require(
                    rule.rule() != null
                            && (rule.rule().ofRanged() || rule.rule().ofMelee()),
                    "'" + rule + "' is no enforced rule of weapons"));
        }
    }

    public Passive {
        Bounds.require(invulnerable == 0 || (invulnerable >= 2 && invulnerable <= 6), "invulnerable must be 2 to 6");
        Bounds.require(invulnerable + gain.size() + powers.size() + weapons.size() > 0, "'" + name + "' does nothing");
        gain.forEach(rule -> Bounds.require(
                rule.rule() != null && rule.rule().ofModel(), "'" + rule + "' is no enforced rule of models"));
    }

    boolean answersTo(String spelling) {
        return Names.same(name, spelling) || Names.among(spelling, aliases);
    }
}
