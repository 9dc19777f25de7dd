package dev.warptable.d20.sheet;

import dev.warptable.d20.check.DifficultyClasses;
import dev.warptable.d20.check.Feat;
import dev.warptable.d20.check.Stat;
import dev.warptable.d20.check.Tradition;
import dev.warptable.d20.pack.Condition;
import dev.warptable.d20.pack.ConditionFlag;
import dev.warptable.d20.pack.Spell;
import dev.warptable.encounter.setup.NamedEnum;
import dev.warptable.proto.d20.Cast;
import dev.warptable.proto.d20.CastLost;
import dev.warptable.proto.d20.D20Event;
import dev.warptable.proto.d20.Loss;
import dev.warptable.proto.encounter.Effect;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntUnaryOperator;

/** Holding on to a cast in progress, and losing it. */
public final class Concentration {
    private Concentration() {}

    /** Returns the power that the actor is casting. The actor must be casting one. */
    public static Spell spell(Actor actor) {
        return spell(actor, actor.sheet().getCast());
    }

    public static Spell spell(Actor actor, Cast cast) {
        return actor.game().contentIndex().spell(NamedEnum.of(Tradition.class, cast.getTradition()), cast.getForm());
    }

    /** Does nothing unless the actor is casting. The DC is worked out from the power's level. */
    public static void check(Actor actor, String against, IntUnaryOperator dc, boolean combatCasting) {
        if (!actor.sheet().hasCast()) {
            return;
        }
        boolean holds = D20Roll.of(actor, Stat.CONCENTRATION, "Concentration (" + against + ")")
                .plus("Combat Casting", combatCasting && actor.has(Feat.COMBAT_CASTING) ? 4 : 0)
                .seenOnlyBy(actor.friends())
                .passes(dc.applyAsInt(spell(actor).level()));
        if (!holds) {
            lose(actor, Loss.LOSS_CONCENTRATION);
        }
    }

    /** Makes one Concentration check for each standing distraction, up to the first failure. */
    public static void endure(Actor actor) {
        for (ActiveEffects.Working working : actor.activeEffects().powers()) {
            int dealt = actor.sheet().getLastDealtOrDefault(working.effect().getLink(), 0);
            if (working.power().continuous() && dealt > 0) {
                check(actor, "continuous damage", level -> DifficultyClasses.injury(dealt / 2, level), false);
            }
        }
        Map<Condition, Effect> distractions = actor.activeEffects().distractions();
        if (distractions.isEmpty()) {
            return;
        }
        for (Condition condition : actor.game().contentIndex().conditions().all()) {
            Effect effect = distractions.get(condition);
            Condition.Distraction distraction = condition.distraction();
            if (effect != null && distraction != null) {
                boolean psychic = distraction.weather() && !effect.getName().equals(condition.name());
                int dc = psychic ? effect.getAmount() : distraction.dc();
                check(
                        actor,
                        condition.name().toLowerCase(Locale.ROOT),
                        level -> dc + (distraction.flat() ? 0 : level),
                        condition.flags().contains(ConditionFlag.GRAPPLING));
            }
        }
    }

    public static void lose(Actor actor, Loss loss) {
        actor.announce(D20Event.newBuilder().setCastLost(CastLost.newBuilder().setLoss(loss)));
        release(actor);
    }

    /** Ends the actor's cast, whether it was completed or lost. */
    public static void release(Actor actor) {
        actor.edit(sheet -> sheet.clearCast().clearMaterialsInHand());
        actor.mark(Condition.CASTING, false);
    }
}
