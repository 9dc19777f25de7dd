package dev.warptable.battle.psychic;

import dev.warptable.battle.army.Weapon;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.harm.Healing;
import dev.warptable.battle.morale.Statuses;
import dev.warptable.battle.rules.FilterTest;
import dev.warptable.battle.rules.entry.Effect;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.EffectUse;
import dev.warptable.battle.state.Rolls;
import dev.warptable.content.Names;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.proto.battle.BattleEntity;
import dev.warptable.proto.battle.BattleEvent;
import dev.warptable.proto.battle.Combat;
import dev.warptable.proto.battle.RollKind;
import dev.warptable.proto.battle.WeaponDestroyed;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The part of an effect that leaves its owner to pick a model, a status or a weapon. */
record EffectPicks(Battle battle, EffectUse use) {
    /** One way to carry out an effect that leaves the caster a choice. */
    private record Pick(String verb, int subject, String label, Runnable action) {}

    void ask(Offers offers) {
        List<Pick> picks = picks();
        if (picks.size() > 1) {
            offers.ask(
                    use.origin().unit().seat(),
                    use.origin().name() + " on " + use.target().title() + ": choose.");
            picks.forEach(pick -> offers.add(pick.verb(), pick.subject(), pick.label()));
        }
    }

    /** With no choice, the first is taken. */
    void take(@Nullable Choice choice) {
        for (Pick pick : picks()) {
            if (choice == null
                    || (pick.subject() == choice.subject() && pick.verb().equals(choice.verb()))) {
                pick.action().run();
                break;
            }
        }
    }

    private List<Pick> picks() {

        if (use.effect() instanceof Effect.Restore restore) {
            return battle.slain(use.target()).stream()
                    .map(model -> new Pick(
                            "restore", model.id(), "Raise " + model.name(), () -> restore(model, restore.on())))
                    .toList();
        } else if (use.effect() instanceof Effect.Heal heal) {
            return battle.standing(use.target()).stream()
                    .filter(model -> Healing.isWounded(battle, model)
                            && !use.occasion().spared().contains(model.id()))
                    .map(model -> new Pick(
                            "heal",
                            model.id(),
                            "Heal " + model.name(),
                            () -> Healing.add(
                                    battle,
                                    model,
                                    Rolls.total(
                                            battle,
                                            RollKind.ROLL_KIND_WOUNDS,
                                            use.target(),
                                            heal.wounds(),
                                            use.origin().name()))))
                    .toList();
        } else if (use.effect() instanceof Effect.Share share) {
            return Sharing.all(battle, use, share).stream()
                    .map(way -> new Pick(
                            "share/" + Names.key(way.label()),
                            use.target().id(),
                            way.label(),
                            () -> way.apply(battle, use)))
                    .toList();
        } else if (use.effect() instanceof Effect.RemoveStatus) {
            return battle.state(use.target()).getStatusesList().stream()
                    .map(status -> new Pick(
                            "remove/" + Names.of(status),
                            use.target().id(),
                            "Remove " + Statuses.title(status),
                            () -> Statuses.lose(
                                    battle, use.target(), status, use.origin().name())))
                    .toList();
        } else if (use.effect() instanceof Effect.Control control
                && use.occasion().combat() != 0) {
            return battle.standing(use.target()).stream()
                    .filter(model -> !model.vehicle()
                            && !combat().getDuellistsList().contains(model.id())
                            && new FilterTest(battle).admits(control.only(), model))
                    .sorted(Comparator.comparingInt(model -> -model.base(Stat.A)))
                    .map(model ->
                            new Pick("control", model.id(), "Take control of " + model.name(), () -> control(model)))
                    .toList();
        } else if (use.effect() instanceof Effect.DestroyWeapon destroy) {
            return battle.present(use.target()).stream()
                    .flatMap(model -> weapons(model, destroy.psychic()))
                    .toList();
        }
        return List.of();
    }

    private Combat combat() {
        return battle.get(use.occasion().combat()).getCombat();
    }

    private void control(ModelCard model) {
        battle.put(
                use.occasion().combat(),
                BattleEntity.newBuilder().setCombat(combat().toBuilder().addTurned(model.id())));
        use.reportChoice(battle, model.name() + " fights for the enemy");
    }

    private void restore(ModelCard model, int on) {
        if (Rolls.test(
                battle, RollKind.ROLL_KIND_POWER, use.target(), on, use.origin().name())) {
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
