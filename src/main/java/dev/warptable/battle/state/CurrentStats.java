package dev.warptable.battle.state;

import dev.warptable.battle.army.Rule;
import dev.warptable.battle.army.SubType;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.SpecialRules;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.pack.Effect;
import dev.warptable.battle.pack.WeaponFilter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Current characteristics and special rules: what is printed, changed by powers and Fear. */
public final class CurrentStats {
    private static final int FEAR_RANGE = 12 * Plane.INCH;
    private static final Set<Stat> SHAKEN_BY_FEAR = EnumSet.of(Stat.LD, Stat.CL, Stat.WP, Stat.IN);

    private CurrentStats() {}

    public static ModifiedStat of(Battle battle, ModelCard model, Stat stat) {
        return of(battle, model, stat, false);
    }

    public static ModifiedStat forManifesting(Battle battle, ModelCard focus) {
        return of(battle, focus, Stat.WP, true);
    }

    private static ModifiedStat of(Battle battle, ModelCard model, Stat stat, boolean manifesting) {
        UnitCard unit = battle.unitOf(model);
        ModifiedStat rating = ModifiedStat.plain(model.base(stat));
        for (LastingEffects.Active active : battle.effects().on(unit)) {
            if (active.effect() instanceof Effect.Modify modify
                    && modify.stat() == stat
                    && (manifesting || !modify.manifesting())) {
                rating = rating.plus(
                        active.state().getPower(),
                        modify.by() + (modify.plus() == null ? 0 : model.base(modify.plus())));
            }
        }
        if (battle.isWeakened(model.ownUnit(), stat)) {
            rating = rating.plus(Rule.PHAGE.title(), -1);
        }
        if (SHAKEN_BY_FEAR.contains(stat)) {
            int limit = model.rules().has(Rule.DAUNTLESS) ? model.rules().x(Rule.DAUNTLESS) : Integer.MAX_VALUE;
            rating = rating.plus(Rule.FEAR.title(), -Math.min(limit, fear(battle, unit)));
        }
        if (SHAKEN_BY_FEAR.contains(stat) && model.is(SubType.MALEFIC)) {
            rating = rating.withoutPenalties();
        }
        if (stat == Stat.IN) {
            rating = rating.plus(Rule.SAVANT.title(), model.rules().x(Rule.SAVANT));
        }
        if ((stat == Stat.LD || stat == Stat.CL)
                && battle.hasGuests(unit)
                && battle.any(unit, mate -> !mate.ownUnit().sharesFactionWith(unit))) {
            rating = rating.plus("mixed factions", -1);
        }
        if ((stat == Stat.WS || stat == Stat.LD) && battle.isDisgraced(model)) {
            rating = rating.plus("Disgraced", rating.base() / 2 - rating.base());
        }
        return rating;
    }

    /** The invulnerable save, or {@link SpecialRules#NEVER}. */
    public static int invulnerable(Battle battle, ModelCard model) {
        int save = model.base(Stat.INV) == 0 ? SpecialRules.NEVER : model.base(Stat.INV);
        for (LastingEffects.Active active : battle.effects().on(battle.unitOf(model))) {
            if (active.effect() instanceof Effect.Ward ward) {
                save = Math.min(save, ward.save());
            }
        }
        return save;
    }

    /** A model with the commonest printed value; of two as common, the higher. */
    public static ModelCard majority(List<ModelCard> models, Stat stat) {
        ModelCard majority = models.get(0);
        int most = 0;
        for (ModelCard model : models) {
            int value = model.base(stat);
            if (most == 0 || value != majority.base(stat)) {
                int count = 0;
                for (ModelCard other : models) {
                    count += other.base(stat) == value ? 1 : 0;
                }
                if (count > most || (count == most && value > majority.base(stat))) {
                    majority = model;
                    most = count;
                }
            }
        }
        return majority;
    }

    /** What the powers on a unit do to the weapons that a filter admits. */
    public record Boost(SpecialRules rules, int strength) {}

    public static Boost boost(Battle battle, UnitCard unit, SpecialRules printed, Predicate<WeaponFilter> admits) {
        SpecialRules rules = printed;
        int strength = 0;
        for (LastingEffects.Active active : battle.effects().on(unit)) {
            if (active.effect() instanceof Effect.ModifyWeapons modify
                    && (modify.only() == null || admits.test(modify.only()))) {
                strength += modify.strength();
            } else if (active.effect() instanceof Effect.GrantWeapons grant
                    && (grant.only() == null || admits.test(grant.only()))) {
                rules = rules.with(grant.rule());
            }
        }
        return new Boost(rules, strength);
    }

    private static int fear(Battle battle, UnitCard unit) {
        int worst = 0;
        for (ModelCard enemy : battle.lineup().bearers(Battle.enemyOf(unit.seat()), Rule.FEAR)) {
            int fear = enemy.rules().x(Rule.FEAR);
            if (fear > worst && battle.isPresent(enemy) && battle.gap(enemy, unit) <= FEAR_RANGE) {
                worst = fear;
            }
        }
        return worst;
    }

    public static SpecialRules rules(Battle battle, ModelCard model) {
        SpecialRules rules = model.rules();
        for (LastingEffects.Active active : battle.effects().on(battle.unitOf(model))) {
            if (active.effect() instanceof Effect.Grant grant) {
                rules = rules.with(grant.rule());
            }
        }
        return rules;
    }

    /**
     * The models whose characteristic a unit may use: first the lowest, then each leader with another value. All
     * models of a unit share its modifiers, so printed values decide.
     */
    public static List<ModelCard> modelsForCheck(Battle battle, UnitCard unit, Stat stat) {
        List<ModelCard> models = battle.standing(unit);
        if (models.isEmpty()) {
            models = battle.present(unit);
        }
        ModelCard lowest = models.get(0);
        for (ModelCard model : models) {
            if (model.base(stat) < lowest.base(stat)) {
                lowest = model;
            }
        }
        List<ModelCard> modelsForCheck = new ArrayList<>(2);
        modelsForCheck.add(lowest);
        for (ModelCard model : models) {
            if (model.leader() && model.base(stat) != lowest.base(stat)) {
                modelsForCheck.add(model);
            }
        }
        return modelsForCheck;
    }

    public static ModelCard bestModelForCheck(Battle battle, UnitCard unit, Stat stat) {
        return Collections.max(
                modelsForCheck(battle, unit, stat),
                Comparator.comparingInt(model -> battle.isDisgraced(model) ? 0 : model.base(stat)));
    }
}
