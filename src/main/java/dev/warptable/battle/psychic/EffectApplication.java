package dev.warptable.battle.psychic;

import dev.warptable.battle.army.Rule;
import dev.warptable.battle.army.Weapon;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.SpecialRules;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.field.Placing;
import dev.warptable.battle.harm.Healing;
import dev.warptable.battle.harm.Hit;
import dev.warptable.battle.harm.HitProfile;
import dev.warptable.battle.harm.Wounding;
import dev.warptable.battle.morale.Statuses;
import dev.warptable.battle.movement.Retreat;
import dev.warptable.battle.pack.Effect;
import dev.warptable.battle.pack.Power;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.Rolls;
import dev.warptable.content.Names;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.proto.battle.BattleEvent;
import dev.warptable.proto.battle.Deed;
import dev.warptable.proto.battle.LastingEffect;
import dev.warptable.proto.battle.RollKind;
import dev.warptable.proto.battle.WeaponDestroyed;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One effect of a power, about to happen to one unit. */
record EffectApplication(Battle battle, Power power, int part, ModelCard focus, UnitCard target) {
    /** One way to carry out an effect that leaves the caster a choice. */
    private record Pick(String verb, int subject, String label, Runnable action) {}

    /** Whether the effect would find nothing to work on. */
    static boolean isIdle(Battle battle, Effect effect, UnitCard unit) {
        if (effect instanceof Effect.Restore) {
            return battle.slain(unit).isEmpty();
        } else if (effect instanceof Effect.Recover) {
            return patients(battle, unit).isEmpty();
        } else if (effect instanceof Effect.Heal) {
            return !battle.any(unit, model -> isWounded(battle, model));
        }
        return (effect instanceof Effect.RemoveStatus || effect instanceof Effect.ClearStatuses)
                && !battle.hasAnyStatus(unit);
    }

    private static boolean isWounded(Battle battle, ModelCard model) {
        return battle.state(model).getWounds() < model.base(Stat.W);
    }

    private static List<ModelCard> patients(Battle battle, UnitCard unit) {
        return battle.loose(entity -> entity.hasAttack() && entity.getAttack().getTarget() == unit.id()).stream()
                .flatMap(attack -> battle.get(attack).getAttack().getHurtList().stream())
                .distinct()
                .map(battle.lineup()::model)
                .filter(model -> battle.isPresent(model) && !model.rules().has(Rule.MEDIC))
                .toList();
    }

    private Effect effect() {
        return power.effects().get(part);
    }

    void ask(Offers offers) {
        List<Pick> picks = picks();
        if (picks.size() > 1) {
            offers.ask(focus.seat(), power.name() + " on " + target.title() + ": choose.");
            picks.forEach(pick -> offers.add(pick.verb(), pick.subject(), pick.label()));
        }
    }

    private List<Pick> picks() {
        Effect effect = effect();
        if (effect instanceof Effect.Restore restore) {
            return battle.slain(target).stream()
                    .map(model -> new Pick(
                            "restore", model.id(), "Raise " + model.name(), () -> restore(model, restore.on())))
                    .toList();
        } else if (effect instanceof Effect.Heal heal) {
            return battle.standing(target).stream()
                    .filter(model -> isWounded(battle, model))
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
                            () -> Statuses.lose(battle, target, status)))
                    .toList();
        } else if (effect instanceof Effect.DestroyWeapon destroy) {
            return battle.present(target).stream()
                    .flatMap(model -> weapons(model, destroy.psychic()))
                    .toList();
        }
        return List.of();
    }

    /** The choice is null when there was nothing to ask. */
    void apply(@Nullable Choice choice) {
        Effect effect = effect();
        if (effect instanceof Effect.Summon) {
            battle.mark(target, Deed.DEED_CALLED_FROM_RESERVES);
        } else if (battle.onTable(target)) {
            for (Pick pick : picks()) {
                if (choice == null
                        || (pick.subject() == choice.subject() && pick.verb().equals(choice.verb()))) {
                    pick.action().run();
                }
            }
            applyWithoutChoice(effect);
        }
    }

    private void applyWithoutChoice(Effect effect) {
        if (effect instanceof Effect.Lasting lasting) {
            battle.effects()
                    .add(LastingEffect.newBuilder()
                            .setPower(power.name())
                            .setPart(part)
                            .setFocus(power.psychic() ? focus.id() : 0)
                            .setSeat(focus.seat())
                            .setTarget(target.id())
                            .setDuration(lasting.until()));
            battle.effects().cancelOrphans();
        } else if (effect instanceof Effect.ClearStatuses) {
            Statuses.clear(battle, target);
        } else if (effect instanceof Effect.Inflict inflict) {
            inflict(inflict);
        } else if (effect instanceof Effect.Retreat) {
            Retreat.fallBack(battle, target);
        } else if (effect instanceof Effect.Smite smite) {
            int hits = Rolls.total(battle, RollKind.ROLL_KIND_HITS, focus.ownUnit(), smite.hits(), power.name());
            HitProfile.Delivery delivery =
                    HitProfile.Delivery.plain(battle.isPresent(focus) ? battle.place(focus) : null, power.psychic());
            Wounding.strike(
                    battle,
                    target,
                    new HitProfile(
                            power.name(),
                            focus.seat(),
                            smite.strength(),
                            smite.ap(),
                            smite.damage(),
                            SpecialRules.NONE,
                            delivery),
                    Hit.plain(hits),
                    false);
        } else if (effect instanceof Effect.Recover) {
            for (ModelCard patient : patients(battle, target)) {
                if (Rolls.test(
                        battle, RollKind.ROLL_KIND_POWER, target, focus.rules().on(Rule.MEDIC), power.name())) {
                    Healing.add(battle, patient, 1);
                }
            }
        } else if (effect instanceof Effect.Withdraw) {
            Placing.reserve(battle, target);
        } else if (effect instanceof Effect.Imperil) {
            Perils.rollAndSuffer(battle, target, power.name());
        }
    }

    private void inflict(Effect.Inflict inflict) {
        if (!inflict.check()) {
            Statuses.gain(battle, target, inflict.status());
        } else if (inflict.unmodified()) {
            Statuses.resistUnmodified(battle, target, inflict.status(), power.name());
        } else {
            Statuses.resist(battle, target, inflict.status(), 0, power.name());
        }
    }

    private void restore(ModelCard model, int on) {
        if (Rolls.test(battle, RollKind.ROLL_KIND_POWER, target, on, power.name())) {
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
