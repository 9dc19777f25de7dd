package dev.warptable.battle.psychic;

import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.morale.Check;
import dev.warptable.battle.pack.Power;
import dev.warptable.battle.reaction.Reactions;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.EffectUse;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.engine.flow.Procedure;
import dev.warptable.proto.battle.BattleEvent;
import dev.warptable.proto.battle.Cast;
import dev.warptable.proto.battle.CheckKind;
import dev.warptable.proto.battle.PendingPerils;
import dev.warptable.proto.battle.PowerResolved;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The stages of a declared power: the check, its effects on each affected unit, and then any Perils. The check is in
 * {@link CurseResolution} or {@link BlessingResolution}, and the effects are in {@link EffectApplication}.
 */
public final class PowerResolution {
    public static final Procedure<Battle> PROCEDURE = new Procedure<Battle>("cast")
            .decision(
                    "CHECK",
                    CurseResolution::askResistance,
                    (battle, id, choice) ->
                            CurseResolution.resist(battle, id, battle.lineup().model(choice.subject())),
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

    static Power power(Battle battle, Cast cast) {
        return battle.lineup().power(cast.getPower());
    }

    private static void check(Battle battle, int id) {
        Power power = power(battle, cast(battle, id));
        if (power.curse()) {
            CurseResolution.checkNextTarget(battle, id);
        } else if (power.kind() == Power.Kind.BLESSING) {
            BlessingResolution.manifest(battle, id);
        }
    }

    /** Returns the cast with Perils pending if the check was a double. They fall on the Focus's unit, whoever rolled. */
    static Cast.Builder withPerils(Battle battle, Cast cast, Check check, ModelCard roller, CheckKind kind) {
        Cast.Builder next = cast.toBuilder();
        if (check.doubled() != 0) {
            UnitCard unit = battle.unitOf(battle.lineup().model(cast.getFocus()));
            next.addPerils(Perils.on(unit, check.doubled(), cast.getPower(), roller, kind)
                    .setLesser(power(battle, cast).arcana()));
        }
        return next;
    }

    private static void announce(Battle battle, int id) {
        Cast cast = cast(battle, id);
        Power power = power(battle, cast);
        if (power.kind() == Power.Kind.ABILITY) {
            return;
        }
        battle.emit(BattleEvent.newBuilder()
                .setPowerResolved(
                        PowerResolved.newBuilder().setPower(power.name()).addAllAffected(cast.getAffectedList())));
        if (cast.getAffectedCount() == 0) {
            battle.flow().goTo("PERILS");
        } else if (power.paidOnPass()) {
            Reactions.payOnPass(battle, battle.unitOf(battle.lineup().model(cast.getFocus())), power);
        }
    }

    private static EffectApplication application(Battle battle, Cast cast) {
        Power power = power(battle, cast);
        int parts = power.effects().size();
        int part = cast.getApplied() % parts;
        ModelCard focus = battle.lineup().model(cast.getFocus());
        return new EffectApplication(
                battle,
                new EffectUse(
                        power.effects().get(part),
                        new EffectUse.Origin(power.name(), "", part, focus.ownUnit(), focus, power.psychic()),
                        battle.lineup().unit(cast.getAffected(cast.getApplied() / parts)),
                        new EffectUse.Occasion(0, 0, cast.getCombat(), 1, false, List.of()),
                        cast.getOther() == 0 ? null : battle.lineup().unit(cast.getOther())));
    }

    private static void askEffect(Battle battle, int id, Offers offers) {
        application(battle, cast(battle, id)).ask(offers);
    }

    private static void apply(Battle battle, int id, @Nullable Choice choice) {
        Cast cast = cast(battle, id);
        application(battle, cast).apply(choice);
        if (cast.getApplied() + 1
                < cast.getAffectedCount() * power(battle, cast).effects().size()) {
            battle.put(id, cast.toBuilder().setApplied(cast.getApplied() + 1));
            battle.flow().repeat();
        }
    }

    private static void sufferPerils(Battle battle, int id) {
        Cast cast = cast(battle, id);
        battle.draft().remove(id);
        for (PendingPerils perils : cast.getPerilsList()) {
            Perils.suffer(battle, perils.toBuilder(), false);
        }
    }
}
