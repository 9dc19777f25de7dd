package dev.warptable.battle.psychic;

import dev.warptable.battle.army.Stat;
import dev.warptable.battle.field.Coherency;
import dev.warptable.battle.field.Drop;
import dev.warptable.battle.field.Formation;
import dev.warptable.battle.field.Ground;
import dev.warptable.battle.field.Placing;
import dev.warptable.battle.field.Vicinity;
import dev.warptable.battle.field.Way;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.morale.Statuses;
import dev.warptable.battle.movement.Retreat;
import dev.warptable.battle.pack.Effect;
import dev.warptable.battle.pack.Power;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.Gun;
import dev.warptable.battle.state.ModelCard;
import dev.warptable.battle.state.Rolls;
import dev.warptable.battle.state.UnitCard;
import dev.warptable.engine.Choice;
import dev.warptable.engine.Offers;
import dev.warptable.proto.battle.BattleEvent;
import dev.warptable.proto.battle.LastingEffect;
import dev.warptable.proto.battle.Model;
import dev.warptable.proto.battle.ModelRestored;
import dev.warptable.proto.battle.RollKind;
import dev.warptable.proto.battle.WeaponDestroyed;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One effect of a power, about to happen to one unit. */
record Application(Battle battle, Power power, int part, ModelCard focus, UnitCard target) {
    private static final int RETURN_RANGE = 12 * Plane.INCH;

    private record Carried(ModelCard model, Gun gun) {
        String verb() {
            return "destroy/" + gun.index();
        }
    }

    private Effect effect() {
        return power.effects().get(part);
    }

    void ask(Offers offers) {
        if (effect() instanceof Effect.Restore && battle.slain(target).size() > 1) {
            offers.ask(focus.seat(), power.name() + ": which casualty may return?");
            battle.slain(target).forEach(model -> offers.add("restore", model.id(), model.name()));
        } else if (effect() instanceof Effect.DestroyWeapon destroy
                && weapons(destroy).size() > 1) {
            offers.ask(focus.seat(), power.name() + ": which weapon is destroyed?");
            weapons(destroy)
                    .forEach(weapon -> offers.add(
                            weapon.verb(),
                            weapon.model().id(),
                            weapon.gun().name() + " of " + weapon.model().name()));
        }
    }

    /** The choice is null when there was nothing to ask. */
    void apply(@Nullable Choice choice) {
        Effect effect = effect();
        if (!battle.onTable(target)) {
            return;
        }
        if (effect instanceof Effect.Lasting lasting) {
            battle.effects()
                    .add(LastingEffect.newBuilder()
                            .setPower(power.name())
                            .setPart(part)
                            .setFocus(focus.id())
                            .setTarget(target.id())
                            .setDuration(lasting.until()));
            battle.effects().cancelOrphans();
        } else if (effect instanceof Effect.ClearStatuses) {
            Statuses.clear(battle, target);
        } else if (effect instanceof Effect.Inflict inflict) {
            inflict(inflict);
        } else if (effect instanceof Effect.Retreat) {
            Retreat.fallBack(battle, target);
        } else if (effect instanceof Effect.Restore restore) {
            restore(
                    choice == null
                            ? battle.slain(target).get(0)
                            : battle.lineup().model(choice.subject()),
                    restore.on());
        } else if (effect instanceof Effect.DestroyWeapon destroy) {
            weapons(destroy).stream()
                    .filter(weapon -> choice == null
                            || (weapon.model().id() == choice.subject()
                                    && weapon.verb().equals(choice.verb())))
                    .forEach(this::destroy);
        } else if (effect instanceof Effect.Withdraw) {
            Placing.reserve(battle, target);
        } else if (effect instanceof Effect.Imperil) {
            Perils.rollAndSuffer(battle, target, power.name());
        } else {
            throw new IllegalStateException("No rule for " + effect);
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

    /** It gets up where it fell or, if that is cut off from the survivors, beside them. */
    private void restore(ModelCard model, int on) {
        if (!Rolls.test(battle, RollKind.ROLL_KIND_POWER, target, on, power.name())) {
            return;
        }
        Model.Builder state = battle.state(model).toBuilder().setWounds(model.base(Stat.W));
        List<ModelCard> survivors = battle.standing(target);
        if (!survivors.isEmpty()
                && survivors.stream().allMatch(mate -> battle.gap(model, mate) > Coherency.link(battle, target))) {
            Way way =
                    new Drop(new Ground(battle, target), 1, new Vicinity(battle.base(survivors.get(0)), RETURN_RANGE));
            new Formation(battle, target, way)
                    .gather(
                            List.of(model),
                            battle.place(model),
                            new ArrayList<>(survivors.stream().map(battle::base).toList()))
                    .forEach(leg -> state.setPosition(Plane.point(leg.end())));
        }
        battle.put(model, state);
        battle.emit(
                BattleEvent.newBuilder().setRestored(ModelRestored.newBuilder().setModel(model.id())));
    }

    /** Only an effect that is aimed at psychic weapons can touch one. */
    private List<Carried> weapons(Effect.DestroyWeapon destroy) {
        return battle.present(target).stream()
                .flatMap(model -> model.guns().stream()
                        .filter(gun -> gun.psychic() == destroy.psychic()
                                && !battle.state(model)
                                        .getDestroyedWeaponsList()
                                        .contains(gun.index()))
                        .map(gun -> new Carried(model, gun)))
                .toList();
    }

    private void destroy(Carried weapon) {
        battle.put(
                weapon.model(),
                battle.state(weapon.model()).toBuilder()
                        .addDestroyedWeapons(weapon.gun().index()));
        battle.emit(BattleEvent.newBuilder()
                .setWeaponDestroyed(WeaponDestroyed.newBuilder()
                        .setModel(weapon.model().id())
                        .setWeapon(weapon.gun().name())));
    }
}
