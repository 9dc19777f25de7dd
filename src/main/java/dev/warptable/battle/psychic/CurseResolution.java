package dev.warptable.battle.psychic;

import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.morale.Check;
import dev.warptable.battle.reaction.ReactionWindows;
import dev.warptable.battle.rules.CurrentStats;
import dev.warptable.battle.state.Battle;
import dev.warptable.engine.decision.Offers;
import dev.warptable.proto.battle.Cast;
import dev.warptable.proto.battle.CheckKind;
import dev.warptable.proto.battle.Topic;
import dev.warptable.proto.battle.Trigger;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Decides whom a Curse affects. Each target makes a Willpower check to resist, and a failure opens the window for
 * {@link Nullify}. {@link PowerResolution} then applies the effects.
 */
final class CurseResolution {
    private CurseResolution() {}

    /** Asks the defender whose Willpower to use, if a leader's differs from the unit's lowest. */
    static void askResistance(Battle battle, int id, Offers offers) {
        Cast cast = PowerResolution.cast(battle, id);
        UnitCard target = nextToResist(battle, cast);
        if (target == null || !battle.onTable(target) || battle.delegates(target.seat(), Topic.TOPIC_WILLPOWER)) {
            return;
        }
        List<ModelCard> models = CurrentStats.modelsForCheck(battle, target, Stat.WP);
        if (models.size() > 1) {
            offers.ask(target.seat(), target.title() + " must resist " + cast.getPower() + ". On whose Willpower?");
            models.sort(Comparator.comparingInt(
                    model -> -CurrentStats.of(battle, model, Stat.WP).value()));
            for (ModelCard model : models) {
                offers.add(
                        "check",
                        model.id(),
                        model.name() + ", Willpower "
                                + CurrentStats.of(battle, model, Stat.WP).value());
            }
        }
    }

    /** Makes the next target's check on its best Willpower. A target that has left the table is passed over. */
    static void checkNextTarget(Battle battle, int id) {
        Cast cast = PowerResolution.cast(battle, id);
        UnitCard target = nextToResist(battle, cast);
        if (target != null && !battle.onTable(target)) {
            battle.put(id, cast.toBuilder().setChecked(cast.getChecked() + 1));
            battle.flow().repeat();
        } else if (target != null) {
            resist(battle, id, CurrentStats.bestModelForCheck(battle, target, Stat.WP));
        }
    }

    /** Makes a target's check on this model's Willpower, and repeats the stage if more targets wait. */
    static void resist(Battle battle, int id, ModelCard model) {
        Cast cast = PowerResolution.cast(battle, id);
        Check check = Check.make(
                battle,
                CheckKind.CHECK_KIND_RESISTANCE,
                model,
                CurrentStats.of(battle, model, Stat.WP),
                cast.getPower());
        Cast.Builder next = PowerResolution.withPerils(battle, cast, check, model, CheckKind.CHECK_KIND_RESISTANCE)
                .setChecked(cast.getChecked() + 1);
        if (!check.passed()) {
            next.addAffected(battle.unitOf(model).id());
            // Only the Reactive player reacts, so a Curse cast as a reaction cannot be nullified.
            if (model.seat() == battle.reactiveSeat()) {
                ReactionWindows.open(battle, Trigger.TRIGGER_RESISTANCE_FAILED, id);
            }
        }
        battle.put(id, next);
        if (next.getChecked() < cast.getTargetsCount()) {
            battle.flow().repeat();
        }
    }

    private static @Nullable UnitCard nextToResist(Battle battle, Cast cast) {
        return PowerResolution.power(battle, cast).curse() && cast.getChecked() < cast.getTargetsCount()
                ? battle.lineup().unit(cast.getTargets(cast.getChecked()))
                : null;
    }
}
