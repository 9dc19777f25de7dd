package dev.warptable.battle.shooting;

import dev.warptable.battle.army.RangedProfile;
import dev.warptable.battle.army.Rule;
import dev.warptable.battle.army.SpecialRule;
import dev.warptable.battle.army.WeaponStat;
import dev.warptable.battle.harm.Blow;
import dev.warptable.battle.pack.Effect;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.Effects;
import dev.warptable.battle.state.Rolls;
import dev.warptable.battle.state.SpecialRules;
import dev.warptable.battle.state.UnitCard;
import dev.warptable.battle.state.WeaponMode;
import dev.warptable.proto.battle.Attack;
import dev.warptable.proto.battle.Deed;
import dev.warptable.proto.battle.FireGroup;
import dev.warptable.proto.battle.RollKind;
import org.jspecify.annotations.Nullable;

/** A fire group's weapon as it is now: with Heavy, Ordnance, Force and powers applied. */
record Loadout(WeaponMode mode, SpecialRules rules, int extraShots, int shotFactor, int strength, int ap, int damage) {
    private static final int BEST_AP = 2;

    static Loadout of(Battle battle, Attack attack, FireGroup group) {
        UnitCard unit = battle.lineup().unit(attack.getAttacker());
        WeaponMode mode = battle.lineup().mode(group.getProfile());
        RangedProfile profile = mode.profile();
        Loadout loadout = new Loadout(mode, mode.rules(), 0, 1, profile.strength(), profile.ap(), profile.damage());
        boolean stationary = battle.state(unit).getStatusesCount() == 0
                && (attack.getReaction() || !battle.did(unit, Deed.DEED_MOVED));
        // Multiplication comes before addition.
        for (SpecialRule rule : profile.rules()) {
            if ((rule.rule() == Rule.FORCE && group.getEmpowered()) || (rule.rule() == Rule.ORDNANCE && stationary)) {
                loadout = loadout.improved(rule.stat(), 2, 0);
            }
        }
        for (SpecialRule rule : profile.rules()) {
            if (rule.rule() == Rule.HEAVY && stationary) {
                loadout = loadout.improved(rule.stat(), 1, 1);
            }
        }
        for (Effects.Active active : battle.effects().on(unit)) {
            if (active.effect() instanceof Effect.ModifyWeapons modify && (mode.psychic() || !modify.psychic())) {
                loadout = loadout.improved(WeaponStat.RS, 1, modify.strength());
            } else if (active.effect() instanceof Effect.GrantWeapons grant) {
                loadout = loadout.with(grant.rule());
            }
        }
        return loadout;
    }

    private Loadout with(SpecialRule rule) {
        return new Loadout(mode, rules.with(rule), extraShots, shotFactor, strength, ap, damage);
    }

    /** Doubled AP is AP 2; added to, it improves by a step. */
    private Loadout improved(@Nullable WeaponStat stat, int times, int plus) {
        int betterAp = times > 1 ? BEST_AP : Math.max(BEST_AP, (ap == 0 ? SpecialRules.NEVER : ap) - plus);
        return new Loadout(
                mode,
                rules,
                stat == WeaponStat.FP ? extraShots + plus : extraShots,
                stat == WeaponStat.FP ? shotFactor * times : shotFactor,
                stat == WeaponStat.RS ? Math.max(0, strength * times + plus) : strength,
                stat == WeaponStat.AP ? betterAp : ap,
                stat == WeaponStat.D ? damage * times + plus : damage);
    }

    int shots(Battle battle, UnitCard unit) {
        return Rolls.total(
                                battle,
                                RollKind.ROLL_KIND_SHOTS,
                                unit,
                                mode.profile().firepower(),
                                mode.name())
                        * shotFactor
                + extraShots;
    }

    Blow blow(int seat) {
        return new Blow(mode.name(), seat, strength, ap, damage, rules, true);
    }
}
