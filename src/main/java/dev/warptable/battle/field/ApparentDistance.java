package dev.warptable.battle.field;

import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.rules.HooksInPlay;
import dev.warptable.battle.rules.ModifiedStat;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.hook.Quantity;
import dev.warptable.battle.state.Battle;
import java.util.List;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Ranges to a unit some of whose models seem further off than they are, as one enemy measures them. */
public final class ApparentDistance {
    private final Battle battle;
    private final List<ModelCard> models;
    /** For each of the models, in the table's units. */
    private final int[] extras;

    private final String cause;

    private ApparentDistance(Battle battle, List<ModelCard> models, int[] extras, String cause) {
        this.battle = battle;
        this.models = models;
        this.extras = extras;
        this.cause = cause;
    }

    /** Null in the usual case, in which every model of the target is where it seems. */
    public static @Nullable ApparentDistance of(Battle battle, UnitCard viewer, UnitCard target) {
        if (!HooksInPlay.include(battle, Quantity.APPARENT_DISTANCE) || viewer.seat() == target.seat()) {
            return null;
        }
        List<ModelCard> models = battle.present(target);
        int[] extras = new int[models.size()];
        String cause = null;
        for (int i = 0; i < extras.length; i++) {
            ModifiedStat extra =
                    RuleContext.of(battle, models.get(i)).against(viewer).explain(Quantity.APPARENT_DISTANCE, 0);
            extras[i] = extra.value() * Plane.INCH;
            cause = extra.value() > 0 ? extra.lastSource() : cause;
        }
        return cause == null ? null : new ApparentDistance(battle, models, extras, cause);
    }

    /** A reacting unit's context, at the range that the enemy seems to be at. */
    public static RuleContext measuring(RuleContext context) {
        Battle battle = context.battle();
        UnitCard unit = Objects.requireNonNull(context.self().unit());
        UnitCard enemy = Objects.requireNonNull(context.other().unit());
        ApparentDistance apparent = unit.seat() == battle.activeSeat() ? null : of(battle, unit, enemy);
        return apparent == null
                ? context
                : context.atRange(apparent.gap(battle.present(unit), (viewer, model) -> true));
    }

    /** The rule that makes the unit seem further off. */
    public String cause() {
        return cause;
    }

    /** The gap to whichever of these models of the unit seems nearest, or infinity if there is none. */
    public double gap(ModelCard viewer, Predicate<ModelCard> among) {
        double nearest = Double.POSITIVE_INFINITY;
        for (int i = 0; i < extras.length; i++) {
            double gap = battle.gap(viewer, models.get(i)) + extras[i];
            if (gap < nearest && among.test(models.get(i))) {
                nearest = gap;
            }
        }
        return nearest;
    }

    /** The least gap between a viewer and a model that it may measure to, or infinity if there is no such pair. */
    public double gap(List<ModelCard> viewers, BiPredicate<ModelCard, ModelCard> measures) {
        double nearest = Double.POSITIVE_INFINITY;
        for (ModelCard viewer : viewers) {
            nearest = Math.min(nearest, gap(viewer, model -> measures.test(viewer, model)));
        }
        return nearest;
    }

    /** How much further off the unit as a whole seems to the viewers than it is. */
    public double extra(List<ModelCard> viewers) {
        double real = Double.POSITIVE_INFINITY;
        double apparent = Double.POSITIVE_INFINITY;
        for (ModelCard viewer : viewers) {
            for (int i = 0; i < extras.length; i++) {
                double gap = battle.gap(viewer, models.get(i));
                real = Math.min(real, gap);
                apparent = Math.min(apparent, gap + extras[i]);
            }
        }
        return viewers.isEmpty() ? 0 : Math.rint(apparent - real);
    }
}
