package dev.warptable.battle.psychic;

import dev.warptable.battle.card.Lineup;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.rules.entry.CompoundEffect;
import dev.warptable.battle.rules.entry.Effect;
import dev.warptable.battle.rules.hook.Circumstance;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.EffectUse;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.engine.flow.Procedure;
import dev.warptable.proto.Entity;
import dev.warptable.proto.battle.BattleEntity;
import dev.warptable.proto.battle.EffectTask;
import dev.warptable.proto.battle.PendingEffects;
import dev.warptable.proto.battle.Trigger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Carries out effects one at a time, so that each can ask a question and its wounds are settled before the next. */
public final class EffectQueue {
    public static final Procedure<Battle> PROCEDURE = new Procedure<Battle>("effects")
            .decision("NEXT", EffectQueue::ask, EffectQueue::advance, (battle, id) -> advance(battle, id, null));

    private EffectQueue() {}

    /** The effect happens when the running stage returns. */
    public static void call(Battle battle, EffectUse use) {
        battle.flow().call(PROCEDURE, battle.create(BattleEntity.newBuilder().setPendingEffects(pending(battle, use))));
    }

    /** Keeps some effects of the same power, for the same target, until a window opens. */
    public static void hold(Battle battle, EffectUse use, List<Effect> effects, Trigger window) {
        List<Effect> all = battle.lineup()
                .rules()
                .effectsOf(use.origin().name(), use.origin().rule());
        PendingEffects.Builder held = pending(battle, use).clearTasks().setWaitsFor(window);
        effects.forEach(effect -> held.addTasksBuilder()
                .setPart(all.indexOf(effect))
                .setTarget(use.target().id()));
        battle.create(BattleEntity.newBuilder().setPendingEffects(held));
    }

    /** Those that were kept for this window happen when the running stage returns. */
    public static void resume(Battle battle, Trigger window) {
        battle.loose(entity -> entity.getPendingEffects().getWaitsFor() == window)
                .forEach(id -> battle.flow().call(PROCEDURE, id));
    }

    private static PendingEffects.Builder pending(Battle battle, EffectUse use) {
        EffectUse.Origin origin = use.origin();
        EffectUse.Occasion occasion = use.occasion();
        return PendingEffects.newBuilder()
                .setName(origin.name())
                .setRule(origin.rule())
                .setUnit(origin.unit().id())
                .setFocus(origin.focus() == null ? 0 : origin.focus().id())
                .setPsychic(origin.psychic())
                .setTarget(use.target().id())
                .setOther(use.other() == null ? 0 : use.other().id())
                .addAllCircumstances(Circumstance.names(occasion.circumstances()))
                .setAttack(occasion.attack())
                .setCombat(occasion.combat())
                .setTimes(occasion.times())
                .setDeferred(occasion.deferred())
                .addAllSpared(occasion.spared())
                .setModels(battle.standing(use.target()).size())
                .addTasks(EffectTask.newBuilder()
                        .setPart(origin.part())
                        .setTarget(use.target().id()));
    }

    private static void ask(Battle battle, int id, Offers offers) {
        EffectUse use = next(battle, battle.get(id).getPendingEffects());
        if (use.effect() instanceof CompoundEffect) {
            new EffectBranches(battle, use).ask(offers);
        } else {
            new EffectApplication(battle, use).ask(offers);
        }
    }

    private static void advance(Battle battle, int id, @Nullable Choice choice) {
        PendingEffects pending = battle.get(id).getPendingEffects();
        EffectUse use = next(battle, pending);
        PendingEffects.Builder left = pending.toBuilder().clearTasks();
        if (use.effect() instanceof CompoundEffect) {
            EffectBranches.Sequel sequel = new EffectBranches(battle, use).settle(choice);
            List<Effect> all = battle.lineup().rules().effectsOf(pending.getName(), pending.getRule());
            for (UnitCard unit : sequel.units()) {
                sequel.effects()
                        .forEach(effect -> left.addTasksBuilder()
                                .setPart(all.indexOf(effect))
                                .setTarget(unit.id()));
            }
        } else {
            new EffectApplication(battle, use).apply(choice);
        }

        left.addAllTasks(pending.getTasksList().subList(1, pending.getTasksCount()));
        if (left.getTasksCount() == 0) {
            battle.draft().remove(id);
        } else {
            battle.put(id, BattleEntity.newBuilder().setPendingEffects(left));
            battle.flow().repeat();
        }
    }

    /** The compound effect that offers the option of this id, or null if none does. */
    public static @Nullable EffectUse offering(Battle battle, String option) {
        for (int id : battle.loose(BattleEntity::hasPendingEffects)) {
            EffectUse use = next(battle, battle.get(id).getPendingEffects());
            Offers offers = new Offers(false);
            new EffectBranches(battle, use).ask(offers);
            if (offers.options().stream().anyMatch(offered -> offered.getId().equals(option))) {
                return use;
            }
        }
        return null;
    }

    /** The effect that is to happen next. */
    private static EffectUse next(Battle battle, PendingEffects pending) {
        Lineup lineup = battle.lineup();
        EffectTask task = pending.getTasks(0);
        Effect effect =
                lineup.rules().effectsOf(pending.getName(), pending.getRule()).get(task.getPart());
        int times = EffectHarm.per(effect) == Effect.Per.CASUALTY
                ? pending.getModels()
                        - battle.standing(lineup.unit(pending.getTarget())).size()
                : pending.getTimes();
        return new EffectUse(
                effect,
                new EffectUse.Origin(
                        pending.getName(),
                        pending.getRule(),
                        task.getPart(),
                        lineup.unit(pending.getUnit()),
                        pending.getFocus() == 0 ? null : lineup.model(pending.getFocus()),
                        pending.getPsychic()),
                lineup.unit(task.getTarget()),
                occasion(battle, pending, task.getTarget(), Math.max(0, times)),
                pending.getOther() == 0 ? null : lineup.unit(pending.getOther()));
    }

    private static EffectUse.Occasion occasion(Battle battle, PendingEffects pending, int target, int times) {
        Entity entity = pending.getCombat() == 0 ? null : battle.draft().find(pending.getCombat());
        List<Integer> fighting =
                entity == null ? List.of() : entity.getBattle().getCombat().getUnitsList();
        EffectUse.Occasion occasion = new EffectUse.Occasion(
                Circumstance.bits(pending.getCircumstancesList()),
                pending.getAttack(),
                fighting.isEmpty() ? 0 : pending.getCombat(),
                times,
                pending.getDeferred(),
                pending.getSparedList());
        return target == pending.getTarget() ? occasion : occasion.elsewhere(fighting.contains(target));
    }
}
