package dev.warptable.battle.harm;

import dev.warptable.battle.army.WeaponProfile;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.state.Battle;
import java.util.Objects;

/**
 * What a set of hits strikes with. Strength, AP and Damage are as they stand before any special rule.
 *
 * @param seat who rolls to wound
 * @param context of the attacker and its weapon, or of nobody
 */
public record HitProfile(String source, int seat, RuleContext context, int strength, int ap, int damage) {
    /** Returns hits from nobody, of Damage 1 and with no AP. */
    public static HitProfile plain(Battle battle, String source, int seat, int strength) {
        return new HitProfile(source, seat, RuleContext.ofNobody(battle), strength, 0, 1);
    }

    /** Returns the hits of the context's weapon. */
    public static HitProfile ofWeapon(RuleContext context, int strength) {
        WeaponProfile profile = Objects.requireNonNull(context.self().weapon()).profile();
        return new HitProfile(
                profile.name(),
                Objects.requireNonNull(context.self().unit()).seat(),
                context,
                strength,
                profile.ap(),
                profile.damage());
    }
}
