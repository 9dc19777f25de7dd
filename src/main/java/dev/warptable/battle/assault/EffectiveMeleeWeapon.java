package dev.warptable.battle.assault;

import dev.warptable.battle.army.MeleeModifier;
import dev.warptable.battle.army.Rule;
import dev.warptable.battle.army.SpecialRule;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.army.stat.WeaponStat;
import dev.warptable.battle.card.MeleeMode;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.SpecialRules;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.harm.HitProfile;
import dev.warptable.battle.shooting.EffectiveRangedWeapon;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.CurrentStats;
import dev.warptable.battle.state.Rolls;
import dev.warptable.proto.battle.Deed;
import dev.warptable.proto.battle.RollKind;
import java.util.function.ToIntFunction;

/** A melee weapon in one model's hands, as it is now: with Force, Impact and powers applied. */
record EffectiveMeleeWeapon(MeleeMode mode, SpecialRules rules, int strength, int ap, int damage) {
    private static final SpecialRule LIGHTNING = new SpecialRule(Rule.CRITICAL_HIT.title(), "6+");

    static EffectiveMeleeWeapon of(Battle battle, ModelCard model, MeleeMode mode, boolean empowered) {
        CurrentStats.Boost boost =
                CurrentStats.boost(battle, battle.unitOf(model), mode.rules(), filter -> filter.admits(mode.profile()));
        ToIntFunction<WeaponStat> times = stat -> factor(mode, empowered, stat);
        ToIntFunction<WeaponStat> plus = stat -> impact(battle, model, mode, stat);
        int strength =
                mode.strength().apply(CurrentStats.of(battle, model, Stat.S).value());
        return new EffectiveMeleeWeapon(
                mode,
                model.rules().has(Rule.LIGHTNING_BLOWS) && hasImpetus(battle, model)
                        ? boost.rules().with(LIGHTNING)
                        : boost.rules(),
                Math.max(
                        0,
                        strength * times.applyAsInt(WeaponStat.RS) + plus.applyAsInt(WeaponStat.RS) + boost.strength()),
                EffectiveRangedWeapon.betterAp(
                        mode.profile().ap(), times.applyAsInt(WeaponStat.AP), plus.applyAsInt(WeaponStat.AP)),
                mode.profile().damage() * times.applyAsInt(WeaponStat.D) + plus.applyAsInt(WeaponStat.D));
    }

    /** Combat Initiative: 1 under any status. A model with none strikes last. */
    static int initiative(Battle battle, ModelCard model, MeleeMode mode, boolean empowered) {
        if (battle.hasAnyStatus(battle.unitOf(model)) || battle.isDisgraced(model)) {
            return 1;
        }
        int initiative =
                mode.initiative().apply(CurrentStats.of(battle, model, Stat.I).value());
        return Math.max(
                model.base(Stat.I) == 0 ? 0 : 1,
                initiative * factor(mode, empowered, WeaponStat.IM) + impact(battle, model, mode, WeaponStat.IM));
    }

    /** Rolls any dice in the weapon's Attacks Modifier. */
    static int attacks(Battle battle, ModelCard model, MeleeMode mode, boolean empowered) {
        if (model.base(Stat.A) == 0 || CurrentStats.of(battle, model, Stat.WS).value() == 0) {
            return 0;
        }
        MeleeModifier modifier = mode.attacks();
        int rolled = Rolls.total(battle, RollKind.ROLL_KIND_SHOTS, battle.unitOf(model), modifier.plus(), mode.name());
        int attacks = Math.max(0, CurrentStats.of(battle, model, Stat.A).value() * modifier.times() + rolled);
        return attacks * factor(mode, empowered, WeaponStat.AM) + impact(battle, model, mode, WeaponStat.AM);
    }

    private static int factor(MeleeMode mode, boolean empowered, WeaponStat stat) {
        return empowered && mode.rules().improves(Rule.FORCE, stat) ? 2 : 1;
    }

    private static int impact(Battle battle, ModelCard model, MeleeMode mode, WeaponStat stat) {
        return mode.rules().improves(Rule.IMPACT, stat) && hasImpetus(battle, model) ? 1 : 0;
    }

    private static boolean hasImpetus(Battle battle, ModelCard model) {
        UnitCard unit = battle.unitOf(model);
        return battle.did(unit, Deed.DEED_CHARGED) && !battle.disordered(unit);
    }

    HitProfile hitProfile(int seat, HitProfile.Delivery delivery) {
        return new HitProfile(mode.name(), seat, strength, ap, damage, rules, delivery);
    }
}
