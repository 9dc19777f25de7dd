package dev.warptable.battle.state;

import dev.warptable.battle.army.Rule;
import dev.warptable.battle.army.Stat;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.pack.Effect;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Current characteristics and special rules: what is printed, changed by powers and Fear. */
public final class Ratings {
    private static final int FEAR_RANGE = 12 * Plane.INCH;
    private static final Set<Stat> SHAKEN_BY_FEAR = EnumSet.of(Stat.LD, Stat.CL, Stat.WP, Stat.IN);

    private Ratings() {}

    public static Rating of(Battle battle, ModelCard model, Stat stat) {
        return of(battle, model, stat, false);
    }

    public static Rating forManifesting(Battle battle, ModelCard focus) {
        return of(battle, focus, Stat.WP, true);
    }

    private static Rating of(Battle battle, ModelCard model, Stat stat, boolean manifesting) {
        Rating rating = Rating.plain(model.base(stat));
        for (Effects.Active active : battle.effects().on(model.unit())) {
            if (active.effect() instanceof Effect.Modify modify
                    && modify.stat() == stat
                    && (manifesting || !modify.manifesting())) {
                rating = rating.plus(active.state().getPower(), modify.by());
            }
        }
        return SHAKEN_BY_FEAR.contains(stat) ? rating.plus("Fear", -fear(battle, model.unit())) : rating;
    }

    private static int fear(Battle battle, UnitCard unit) {
        int worst = 0;
        for (ModelCard enemy : battle.lineup().fearsome(Battle.enemyOf(unit.seat()))) {
            int fear = enemy.rules().x(Rule.FEAR);
            if (fear > worst && battle.state(enemy).hasPosition() && battle.gap(enemy, unit) <= FEAR_RANGE) {
                worst = fear;
            }
        }
        return worst;
    }

    public static SpecialRules rules(Battle battle, ModelCard model) {
        SpecialRules rules = model.rules();
        for (Effects.Active active : battle.effects().on(model.unit())) {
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
    public static List<ModelCard> spokesmen(Battle battle, UnitCard unit, Stat stat) {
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
        List<ModelCard> spokesmen = new ArrayList<>(2);
        spokesmen.add(lowest);
        for (ModelCard model : models) {
            if (model.leader() && model.base(stat) != lowest.base(stat)) {
                spokesmen.add(model);
            }
        }
        return spokesmen;
    }

    public static ModelCard bestSpokesman(Battle battle, UnitCard unit, Stat stat) {
        return Collections.max(spokesmen(battle, unit, stat), Comparator.comparingInt(model -> model.base(stat)));
    }
}
