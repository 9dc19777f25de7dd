package dev.warptable.battle.psychic;

import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.morale.Check;
import dev.warptable.battle.pack.Power;
import dev.warptable.battle.reaction.ReactionWindows;
import dev.warptable.battle.reaction.Reactions;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.CurrentStats;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.engine.flow.Procedure;
import dev.warptable.proto.battle.BattleEntity;
import dev.warptable.proto.battle.BattleEvent;
import dev.warptable.proto.battle.Cast;
import dev.warptable.proto.battle.CheckKind;
import dev.warptable.proto.battle.PendingPerils;
import dev.warptable.proto.battle.PowerResolved;
import dev.warptable.proto.battle.Topic;
import dev.warptable.proto.battle.Trigger;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Manifesting a declared power: the check, the chance to Nullify, the effects, and then any Perils. */
public final class PowerResolution {
    public static final Procedure<Battle> PROCEDURE = new Procedure<Battle>("cast")
            .decision(
                    "CHECK",
                    PowerResolution::askResistance,
                    (battle, id, choice) -> resist(battle, id, battle.lineup().model(choice.subject())),
                    PowerResolution::check)
            .stage("OUTCOME", PowerResolution::announce)
            .decision(
                    "EFFECTS",
                    PowerResolution::askEffect,
                    PowerResolution::apply,
                    (battle, id) -> apply(battle, id, null))
            .stage("PERILS", PowerResolution::sufferPerils);

    private PowerResolution() {}

    static Cast cast(Battle battle, int id) {
        return battle.get(id).getCast();
    }

    static void put(Battle battle, int id, Cast.Builder cast) {
        battle.put(id, BattleEntity.newBuilder().setCast(cast));
    }

    private static Power power(Battle battle, Cast cast) {
        return battle.lineup().power(cast.getPower());
    }

    private static @Nullable UnitCard nextToResist(Battle battle, Cast cast) {
        return power(battle, cast).curse() && cast.getChecked() < cast.getTargetsCount()
                ? battle.lineup().unit(cast.getTargets(cast.getChecked()))
                : null;
    }

    /** The defender decides only when a leader's Willpower differs from the lowest. */
    private static void askResistance(Battle battle, int id, Offers offers) {
        Cast cast = cast(battle, id);
        UnitCard target = nextToResist(battle, cast);
        if (target == null || !battle.onTable(target) || battle.delegates(target.seat(), Topic.TOPIC_WILLPOWER)) {
            return;
        }
        List<ModelCard> models = CurrentStats.spokesmen(battle, target, Stat.WP);
        if (models.size() > 1) {
            offers.ask(target.seat(), target.title() + " must resist " + cast.getPower() + ". On whose Willpower?");
            models.sort(Comparator.comparingInt(model -> -model.base(Stat.WP)));
            for (ModelCard model : models) {
                offers.add(
                        "check",
                        model.id(),
                        model.name() + ", Willpower "
                                + CurrentStats.of(battle, model, Stat.WP).value());
            }
        }
    }

    private static void check(Battle battle, int id) {
        Cast cast = cast(battle, id);
        UnitCard target = nextToResist(battle, cast);
        if (target != null && !battle.onTable(target)) {
            put(battle, id, cast.toBuilder().setChecked(cast.getChecked() + 1));
            battle.flow().repeat();
        } else if (target != null) {
            resist(battle, id, CurrentStats.bestSpokesman(battle, target, Stat.WP));
        } else if (power(battle, cast).kind() == Power.Kind.BLESSING) {
            ModelCard focus = battle.lineup().model(cast.getFocus());
            Check check = Check.make(
                    battle,
                    CheckKind.CHECK_KIND_MANIFESTATION,
                    focus,
                    CurrentStats.forManifesting(battle, focus),
                    cast.getPower());
            put(
                    battle,
                    id,
                    withPerils(battle, cast, check).addAllAffected(check.passed() ? cast.getTargetsList() : List.of()));
        }
    }

    private static void resist(Battle battle, int id, ModelCard model) {
        Cast cast = cast(battle, id);
        Check check = Check.make(
                battle,
                CheckKind.CHECK_KIND_RESISTANCE,
                model,
                CurrentStats.of(battle, model, Stat.WP),
                cast.getPower());
        Cast.Builder next = withPerils(battle, cast, check).setChecked(cast.getChecked() + 1);
        if (!check.passed()) {
            next.addAffected(battle.unitOf(model).id());
            // Only the Reactive player reacts, so a Curse cast as a reaction cannot be nullified.
            if (model.seat() == battle.reactiveSeat()) {
                ReactionWindows.open(battle, Trigger.TRIGGER_RESISTANCE_FAILED, id);
            }
        }
        put(battle, id, next);
        if (next.getChecked() < cast.getTargetsCount()) {
            battle.flow().repeat();
        }
    }

    /** Whoever rolled the double, it is the Focus's unit that suffers. */
    private static Cast.Builder withPerils(Battle battle, Cast cast, Check check) {
        Cast.Builder next = cast.toBuilder();
        return check.doubled() == 0
                ? next
                : next.addPerils(PendingPerils.newBuilder()
                        .setUnit(battle.unitOf(battle.lineup().model(cast.getFocus()))
                                .id())
                        .setArcana(power(battle, cast).arcana())
                        .setFace(check.doubled()));
    }

    private static void announce(Battle battle, int id) {
        Cast cast = cast(battle, id);
        Power power = power(battle, cast);
        battle.emit(BattleEvent.newBuilder()
                .setPowerResolved(
                        PowerResolved.newBuilder().setPower(power.name()).addAllAffected(cast.getAffectedList())));
        if (cast.getAffectedCount() == 0) {
            battle.flow().goTo("PERILS");
        } else if (power.paidOnPass()) {
            Reactions.pay(battle, battle.lineup().model(cast.getFocus()).seat(), power.cost());
        }
    }

    private static EffectApplication application(Battle battle, Cast cast) {
        Power power = power(battle, cast);
        int parts = power.effects().size();
        return new EffectApplication(
                battle,
                power,
                cast.getApplied() % parts,
                battle.lineup().model(cast.getFocus()),
                battle.lineup().unit(cast.getAffected(cast.getApplied() / parts)));
    }

    private static void askEffect(Battle battle, int id, Offers offers) {
        application(battle, cast(battle, id)).ask(offers);
    }

    private static void apply(Battle battle, int id, @Nullable Choice choice) {
        Cast cast = cast(battle, id);
        application(battle, cast).apply(choice);
        if (cast.getApplied() + 1
                < cast.getAffectedCount() * power(battle, cast).effects().size()) {
            put(battle, id, cast.toBuilder().setApplied(cast.getApplied() + 1));
            battle.flow().repeat();
        }
    }

    private static void sufferPerils(Battle battle, int id) {
        Cast cast = cast(battle, id);
        battle.draft().remove(id);
        for (PendingPerils perils : cast.getPerilsList()) {
            Perils.suffer(battle, battle.lineup().unit(perils.getUnit()), perils.getFace(), perils.getArcana());
        }
    }
}
