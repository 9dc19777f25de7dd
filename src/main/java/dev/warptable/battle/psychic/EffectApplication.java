package dev.warptable.battle.psychic;

import dev.warptable.battle.army.SpecialRule;
import dev.warptable.battle.army.Weapon;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.field.Placing;
import dev.warptable.battle.harm.AfterAttackEffects;
import dev.warptable.battle.harm.Healing;
import dev.warptable.battle.harm.Wrecks;
import dev.warptable.battle.morale.CheckWindows;
import dev.warptable.battle.morale.Morale;
import dev.warptable.battle.morale.Statuses;
import dev.warptable.battle.movement.Departure;
import dev.warptable.battle.movement.Retreat;
import dev.warptable.battle.rules.FilterTest;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.entry.CompoundEffect;
import dev.warptable.battle.rules.entry.Effect;
import dev.warptable.battle.rules.hook.Circumstance;
import dev.warptable.battle.rules.hook.Permission;
import dev.warptable.battle.rules.hook.Quantity;
import dev.warptable.battle.scoring.Scores;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.EffectUse;
import dev.warptable.battle.state.Rolls;
import dev.warptable.content.Names;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.proto.battle.BattleEntity;
import dev.warptable.proto.battle.BattleEvent;
import dev.warptable.proto.battle.Combat;
import dev.warptable.proto.battle.CombatPenalty;
import dev.warptable.proto.battle.Deed;
import dev.warptable.proto.battle.EffectChosen;
import dev.warptable.proto.battle.EffectEnded;
import dev.warptable.proto.battle.LastingEffect;
import dev.warptable.proto.battle.PendingGain;
import dev.warptable.proto.battle.RollKind;
import dev.warptable.proto.battle.RuleGained;
import dev.warptable.proto.battle.SubPhase;
import dev.warptable.proto.battle.WeaponDestroyed;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Carries out one effect of a power or of a special rule. A compound one is left to {@link EffectQueue}. */
public final class EffectApplication {
    private static final int MOST_MARKS = 100;

    private final Battle battle;
    private final EffectUse use;
    private final Effect effect;
    private final EffectUse.Origin origin;
    private final UnitCard target;
    private final EffectUse.Occasion occasion;

    public EffectApplication(Battle battle, EffectUse use) {
        this.battle = battle;
        this.use = use;
        this.effect = use.effect();
        this.origin = use.origin();
        this.target = use.target();
        this.occasion = use.occasion();
    }

    /** One way to carry out an effect that leaves the caster a choice. */
    private record Pick(String verb, int subject, String label, Runnable action) {}

    /** Whether the effect would find nothing to work on. */
    static boolean isIdle(Battle battle, Effect effect, UnitCard unit) {
        if (effect instanceof Effect.Restore) {
            return battle.slain(unit).isEmpty();
        } else if (effect instanceof Effect.Recover) {
            return patients(battle, unit).isEmpty();
        } else if (effect instanceof Effect.Control control) {
            return !battle.any(unit, model -> new FilterTest(battle).admits(control.only(), model));
        } else if (effect instanceof Effect.Heal) {
            return !battle.any(unit, model -> Healing.isWounded(battle, model));
        }
        return (effect instanceof Effect.RemoveStatus || effect instanceof Effect.ClearStatuses)
                && !battle.hasAnyStatus(unit);
    }

    private static List<ModelCard> patients(Battle battle, UnitCard unit) {
        return battle.loose(entity -> entity.hasAttack() && entity.getAttack().getTarget() == unit.id()).stream()
                .flatMap(attack -> battle.get(attack).getAttack().getHurtList().stream())
                .distinct()
                .map(battle.lineup()::model)
                .filter(model ->
                        battle.isPresent(model) && RuleContext.of(battle, model).may(Permission.RECOVER))
                .toList();
    }

    void ask(Offers offers) {
        List<Pick> picks = picks();
        if (picks.size() > 1) {
            offers.ask(origin.unit().seat(), origin.name() + " on " + target.title() + ": choose.");
            picks.forEach(pick -> offers.add(pick.verb(), pick.subject(), pick.label()));
        }
    }

    private List<Pick> picks() {

        if (effect instanceof Effect.Restore restore) {
            return battle.slain(target).stream()
                    .map(model -> new Pick(
                            "restore", model.id(), "Raise " + model.name(), () -> restore(model, restore.on())))
                    .toList();
        } else if (effect instanceof Effect.Heal heal) {
            return battle.standing(target).stream()
                    .filter(model -> Healing.isWounded(battle, model)
                            && !occasion.spared().contains(model.id()))
                    .map(model -> new Pick(
                            "heal",
                            model.id(),
                            "Heal " + model.name(),
                            () -> Healing.add(battle, model, heal.wounds())))
                    .toList();
        } else if (effect instanceof Effect.RemoveStatus) {
            return battle.state(target).getStatusesList().stream()
                    .map(status -> new Pick(
                            "remove/" + Names.of(status),
                            target.id(),
                            "Remove " + Statuses.title(status),
                            () -> Statuses.lose(battle, target, status, origin.name())))
                    .toList();
        } else if (effect instanceof Effect.Control control && occasion.combat() != 0) {
            return battle.standing(target).stream()
                    .filter(model -> !model.vehicle()
                            && !combat().getDuellistsList().contains(model.id())
                            && new FilterTest(battle).admits(control.only(), model))
                    .sorted(Comparator.comparingInt(model -> -model.base(Stat.A)))
                    .map(model ->
                            new Pick("control", model.id(), "Take control of " + model.name(), () -> control(model)))
                    .toList();
        } else if (effect instanceof Effect.DestroyWeapon destroy) {
            return battle.present(target).stream()
                    .flatMap(model -> weapons(model, destroy.psychic()))
                    .toList();
        }
        return List.of();
    }

    /** With no choice, the first way is taken. */
    public void apply(@Nullable Choice choice) {

        if (effect instanceof CompoundEffect) {
            EffectQueue.call(battle, use);
        } else if (effect instanceof Effect.Score score) {
            Scores.forEffect(battle, use, score);
        } else if (effect instanceof Effect.Summon) {
            battle.mark(target, Deed.DEED_CALLED_FROM_RESERVES);
        } else if (battle.onTable(target)) {
            for (Pick pick : picks()) {
                if (choice == null
                        || (pick.subject() == choice.subject() && pick.verb().equals(choice.verb()))) {
                    pick.action().run();
                    break;
                }
            }
            applyWithoutChoice();
            changeRules();
        } else if (!battle.standing(target).isEmpty()) {
            changeRules();
        }
    }

    /** These reach a unit off the table too. */
    private void changeRules() {
        if (effect instanceof Effect.Mark mark) {
            mark(mark);
        } else if (effect instanceof Effect.Lasting lasting) {
            battle.effects()
                    .add(lasting(lasting)
                            .setPower(origin.name())
                            .setRule(origin.rule())
                            .setPart(origin.part()));
            battle.effects().cancelOrphans();
        } else if (effect instanceof Effect.Afflict afflict) {
            give(PendingGain.newBuilder().setRule(afflict.rule().toString()));
        } else if (effect instanceof Effect.Lose lose) {
            battle.effects().lose(target, Names.key(lose.name()));
            battle.standing(target).stream()
                    .map(ModelCard::ownUnit)
                    .distinct()
                    .forEach(home -> loseGained(home, lose.name()));
        }
    }

    private LastingEffect.Builder lasting(Effect.Lasting lasting) {
        return LastingEffect.newBuilder()
                .setFocus(
                        origin.psychic() && origin.focus() != null
                                ? origin.focus().id()
                                : 0)
                .setSeat(origin.unit().seat())
                .setTarget(target.id())
                .setDuration(lasting.until());
    }

    private void mark(Effect.Mark mark) {
        if (battle.effects().count(target, mark.name()) < (mark.counts() ? MOST_MARKS : 1)) {
            battle.effects().add(lasting(mark).setPower(mark.name()).setMark(true));
            battle.emit(BattleEvent.newBuilder()
                    .setRuleGained(RuleGained.newBuilder()
                            .setUnit(target.id())
                            .setRule(mark.name())
                            .setCause(origin.name())));
        }
    }

    private void loseGained(UnitCard unit, String name) {
        List<String> kept = new ArrayList<>(battle.state(unit).getGainedList());
        if (kept.removeIf(rule -> Names.same(SpecialRule.parse(rule).name(), name))) {
            battle.put(unit, battle.state(unit).toBuilder().clearGained().addAllGained(kept));
            battle.emit(BattleEvent.newBuilder()
                    .setEffectEnded(EffectEnded.newBuilder()
                            .setPower(name)
                            .setTarget(unit.id())
                            .setCause(Names.same(name, origin.name()) ? "" : origin.name())));
        }
    }

    private void applyWithoutChoice() {
        if (effect instanceof Effect.ClearStatuses) {
            CheckWindows.avert(battle, target);
            Statuses.clear(battle, target, origin.name());
        } else if (effect instanceof Effect.Inflict inflict) {
            inflict(inflict);
        } else if (effect instanceof Effect.Retreat && !battle.locked(target)) {
            Retreat.fallBack(battle, target);
        } else if (effect instanceof Effect.Smite smite) {
            new EffectHarm(battle, use).hit(smite);
        } else if (effect instanceof Effect.Wounds wounds) {
            new EffectHarm(battle, use).wound(wounds);
        } else if (effect instanceof Effect.Unnerve unnerve) {
            sway(unnerve.by(), false);
        } else if (effect instanceof Effect.Prevail prevail) {
            sway(prevail.by(), true);
        } else if (effect instanceof Effect.Evacuate && target.vehicle()) {
            battle.standing(target).forEach(hull -> Wrecks.evacuate(battle, hull));
        } else if (effect instanceof Effect.Recover) {
            int on = (origin.focus() == null ? RuleContext.of(battle, target) : RuleContext.of(battle, origin.focus()))
                    .value(Quantity.RECOVERY_ROLL, Rolls.NEVER);
            for (ModelCard patient : patients(battle, target)) {
                if (Rolls.test(battle, RollKind.ROLL_KIND_POWER, target, on, origin.name())) {
                    Healing.add(battle, patient, 1);
                }
            }
        } else if (effect instanceof Effect.Withdraw && !battle.locked(target)) {
            Placing.reserve(battle, target);
        } else if (effect instanceof Effect.Depart && origin.focus() != null) {
            Departure.leave(battle, origin.focus(), origin.name());
        } else if (effect instanceof Effect.Imperil imperil) {
            int face = imperil.rupture()
                    ? 1
                    : Rolls.total(battle, RollKind.ROLL_KIND_PERILS, target, Rolls.ONE_DIE, origin.name());
            Perils.suffer(battle, Perils.on(target, face, origin.name()), occasion.deferred());
        }
    }

    private Combat combat() {
        return battle.get(occasion.combat()).getCombat();
    }

    private void control(ModelCard model) {
        battle.put(
                occasion.combat(),
                BattleEntity.newBuilder().setCombat(combat().toBuilder().addTurned(model.id())));
        battle.emit(BattleEvent.newBuilder()
                .setEffectChosen(EffectChosen.newBuilder()
                        .setUnit(target.id())
                        .setOption(model.name() + " fights for the enemy")
                        .setCause(origin.name())));
    }

    private void give(PendingGain.Builder gain) {
        AfterAttackEffects.give(battle, target, gain.setCause(origin.name()), occasion.deferred());
    }

    /** Of one rule's bonuses or penalties in a combat, only the greatest counts. */
    private void sway(int amount, boolean bonus) {
        if (occasion.combat() == 0) {
            return;
        }
        Combat.Builder combat = battle.get(occasion.combat()).getCombat().toBuilder();
        CombatPenalty.Builder entry = (bonus ? combat.getBonusesBuilderList() : combat.getPenaltiesBuilderList())
                .stream()
                        .filter(had -> had.getSeat() == target.seat()
                                && had.getSource().equals(origin.name()))
                        .findFirst()
                        .orElseGet(bonus ? combat::addBonusesBuilder : combat::addPenaltiesBuilder);
        entry.setSeat(target.seat()).setSource(origin.name()).setAmount(Math.max(amount, entry.getAmount()));
        battle.put(occasion.combat(), BattleEntity.newBuilder().setCombat(combat));
    }

    /** In the Shooting phase, a check waits until all shooting is over. */
    private void inflict(Effect.Inflict inflict) {
        if (AfterAttackEffects.barsStatuses(occasion.circumstances())) {
            return;
        }
        if (!inflict.check()) {
            give(PendingGain.newBuilder().setStatus(inflict.status()));
        } else if (inflict.unmodified()) {
            Statuses.resistUnmodified(battle, target, inflict.status(), origin.name());
        } else if ((occasion.circumstances() & Circumstance.SHOOTING_PHASE.bit()) != 0
                || (inflict.afterShooting() && battle.turn().getSubPhase() == SubPhase.SUB_PHASE_ATTACK)) {
            Morale.require(battle, target, inflict.status(), inflict.penalty(), origin.name());
        } else {
            Statuses.resist(battle, target, inflict.status(), inflict.penalty(), origin.name());
        }
    }

    private void restore(ModelCard model, int on) {
        if (Rolls.test(battle, RollKind.ROLL_KIND_POWER, target, on, origin.name())) {
            Healing.raiseTo(battle, model, model.base(Stat.W));
        }
    }

    /** Only an effect that is aimed at psychic weapons can touch one. */
    private Stream<Pick> weapons(ModelCard model, boolean psychic) {
        List<Weapon> carried = model.sheet().weapons();
        return IntStream.range(0, carried.size())
                .filter(index -> carried.get(index).psychic() == psychic
                        && !battle.state(model).getDestroyedWeaponsList().contains(index))
                .mapToObj(index -> new Pick(
                        "destroy/" + index, model.id(), carried.get(index).name() + " of " + model.name(), () -> {
                            battle.put(model, battle.state(model).toBuilder().addDestroyedWeapons(index));
                            battle.emit(BattleEvent.newBuilder()
                                    .setWeaponDestroyed(WeaponDestroyed.newBuilder()
                                            .setModel(model.id())
                                            .setWeapon(carried.get(index).name())));
                        }));
    }
}
