package dev.warptable.battle.shooting;

import dev.warptable.battle.army.RangedProfile;
import dev.warptable.battle.army.Rule;
import dev.warptable.battle.army.SpecialRule;
import dev.warptable.battle.army.stat.WeaponStat;
import dev.warptable.battle.card.RangedMode;
import dev.warptable.battle.card.SpecialRules;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.harm.HitProfile;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.CurrentStats;
import dev.warptable.battle.state.Rolls;
import dev.warptable.battle.state.Scores;
import dev.warptable.content.Names;
import dev.warptable.proto.battle.RollKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A ranged weapon as it is now: with Heavy, Ordnance, Force, Melta and powers applied. */
public record EffectiveRangedWeapon(
        RangedMode mode, SpecialRules rules, int extraShots, int shotFactor, int strength, int ap, int damage) {
    private static final int BEST_AP = 2;
    private static final List<String> BURNING = List.of("Las", "Plasma", "Melta", "Flame");
    private static final SpecialRule ARMOURBANE = new SpecialRule(Rule.ARMOURBANE.title(), "");

    /**
     * Works out the weapon's characteristics now. {@code melting} says that it is within its Melta range of a vehicle.
     */
    public static EffectiveRangedWeapon of(
            Battle battle, UnitCard unit, RangedMode mode, boolean stationary, boolean empowered, boolean melting) {
        RangedProfile profile = mode.profile();
        CurrentStats.Boost boost = CurrentStats.boost(battle, unit, mode.rules(), filter -> filter.admits(profile));
        EffectiveRangedWeapon effective = new EffectiveRangedWeapon(
                mode,
                melting ? boost.rules().with(ARMOURBANE) : boost.rules(),
                0,
                1,
                profile.strength(),
                profile.ap(),
                profile.damage());
        // Multiplication comes before addition.
        for (SpecialRule rule : profile.rules()) {
            if ((rule.rule() == Rule.FORCE && empowered) || (rule.rule() == Rule.ORDNANCE && stationary)) {
                effective = effective.improved(rule.stat(), 2, 0);
            } else if (rule.rule() == Rule.MELTA && melting) {
                effective = effective.improved(WeaponStat.D, 2, 0);
            }
        }
        for (SpecialRule rule : profile.rules()) {
            if (rule.rule() == Rule.HEAVY && stationary) {
                effective = effective.improved(rule.stat(), 1, 1);
            }
        }
        return boost.strength() == 0 ? effective : effective.improved(WeaponStat.RS, 1, boost.strength());
    }

    /** Returns the AP once improved: doubled AP is AP 2, and AP that is added to improves by a step. */
    public static int betterAp(int ap, int times, int plus) {
        return times > 1 ? BEST_AP : plus == 0 ? ap : Math.max(BEST_AP, (ap == 0 ? SpecialRules.NEVER : ap) - plus);
    }

    /** Weaker, if it burns and most of the unit has Diffraction. */
    EffectiveRangedWeapon against(Battle battle, UnitCard unit) {
        boolean diffracted = battle.any(unit, Rule.DIFFRACTION)
                && Scores.majority(battle.standing(unit), Rule.DIFFRACTION).isPresent()
                && mode.profile().traits().stream().anyMatch(trait -> Names.among(trait, BURNING));
        return diffracted ? improved(WeaponStat.RS, 1, -1) : this;
    }

    EffectiveRangedWeapon with(SpecialRule rule) {
        return new EffectiveRangedWeapon(mode, rules.with(rule), extraShots, shotFactor, strength, ap, damage);
    }

    private EffectiveRangedWeapon improved(@Nullable WeaponStat stat, int times, int plus) {
        return new EffectiveRangedWeapon(
                mode,
                rules,
                stat == WeaponStat.FP ? extraShots + plus : extraShots,
                stat == WeaponStat.FP ? shotFactor * times : shotFactor,
                stat == WeaponStat.RS ? Math.max(0, strength * times + plus) : strength,
                stat == WeaponStat.AP ? betterAp(ap, times, plus) : ap,
                stat == WeaponStat.D ? damage * times + plus : damage);
    }

    public int shots(Battle battle, UnitCard unit) {
        return Rolls.total(
                                battle,
                                RollKind.ROLL_KIND_SHOTS,
                                unit,
                                mode.profile().firepower(),
                                mode.name())
                        * shotFactor
                + extraShots;
    }

    public HitProfile hitProfile(int seat, HitProfile.Delivery delivery) {
        return new HitProfile(mode.name(), seat, strength, ap, damage, rules, delivery);
    }
}
