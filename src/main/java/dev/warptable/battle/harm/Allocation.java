package dev.warptable.battle.harm;

import dev.warptable.battle.army.ModelType;
import dev.warptable.battle.army.Stat;
import dev.warptable.battle.army.SubType;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.ModelCard;
import dev.warptable.battle.state.SpecialRules;
import dev.warptable.battle.state.UnitCard;
import dev.warptable.engine.Offers;
import dev.warptable.engine.Parameters;
import dev.warptable.engine.Procedure;
import dev.warptable.proto.battle.BattleEntity;
import dev.warptable.proto.battle.Damage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Who takes a unit's wounds. A model takes them until it falls, so one answer, an order, covers them all. */
public final class Allocation {
    public static final Procedure<Battle> PROCEDURE = new Procedure<Battle>("damage")
            .decision(
                    "ALLOCATE",
                    Allocation::ask,
                    (battle, id, choice) -> resolve(battle, id, choice.entities("order")),
                    (battle, id) -> resolve(battle, id, List.of()));

    /** Those that a unit can best spare come first. */
    private static final Comparator<ModelCard> EXPENDABLE = Comparator.<ModelCard, Boolean>comparing(ModelCard::psyker)
            .thenComparing(ModelCard::leader)
            .thenComparing(ModelCard::id, Comparator.reverseOrder());

    private Allocation() {}

    public static void call(Battle battle, Damage.Builder damage) {
        battle.flow().call(PROCEDURE, battle.create(BattleEntity.newBuilder().setDamage(damage)));
    }

    private static void ask(Battle battle, int id, Offers offers) {
        Damage damage = battle.get(id).getDamage();
        UnitCard unit = battle.lineup().unit(damage.getUnit());
        List<ModelCard> order = defaultOrder(battle, damage);
        List<ModelCard> free = new ArrayList<>(order.size());
        int bound = 0;
        for (ModelCard model : order) {
            if (offers.allows(
                    "allocate",
                    unit.id(),
                    model.id(),
                    mustGoFirst(battle, damage, model) ? "A wounded model takes wounds first anyway." : null)) {
                free.add(model);
            } else {
                bound++;
            }
        }
        if (free.size() < 2 || damage.getWoundsCount() <= bound) {
            return;
        }
        int count = damage.getWoundsCount();
        offers.ask(
                damage.getPrecision() ? Battle.enemyOf(unit.seat()) : unit.seat(),
                unit.title() + " takes " + count + (count == 1 ? " wound from " : " wounds from ") + damage.getSource()
                        + ".");
        offers.add("allocate", unit.id(), "Allocate the wounds")
                .addParameters(Parameters.entities(
                        "order",
                        "Models to take wounds first; the rest follow as listed",
                        Battle.ids(free),
                        0,
                        free.size()));
    }

    private static boolean mustGoFirst(Battle battle, Damage damage, ModelCard model) {
        return !damage.getPrecision()
                && !model.is(SubType.COMMAND)
                && !model.is(ModelType.PARAGON)
                && battle.state(model).getWounds() < model.base(Stat.W);
    }

    private static List<ModelCard> defaultOrder(Battle battle, Damage damage) {
        UnitCard unit = battle.lineup().unit(damage.getUnit());
        List<ModelCard> order = new ArrayList<>(battle.standing(unit));
        order.sort(damage.getPrecision() ? EXPENDABLE.reversed() : EXPENDABLE);
        return order;
    }

    private static void resolve(Battle battle, int id, List<Integer> chosen) {
        Damage damage = battle.get(id).getDamage();
        battle.draft().remove(id);
        UnitCard unit = battle.lineup().unit(damage.getUnit());
        List<ModelCard> order = defaultOrder(battle, damage);
        order.sort(Comparator.comparingInt(model -> {
            int place = chosen.indexOf(model.id());
            return mustGoFirst(battle, damage, model) ? -1 : place < 0 ? chosen.size() : place;
        }));
        Saves saves = new Saves(battle, damage);
        List<ModelCard> slain = new ArrayList<>();
        for (ModelCard model : order) {
            if (saves.hasWoundsLeft() && saves.slays(model)) {
                slain.add(model);
            }
        }
        if (!damage.getDeferred()) {
            Casualties.remove(battle, unit, slain);
        }
        if (damage.getDeflagrate() > 0) {
            Blow flames = new Blow(
                    "Deflagrate",
                    Battle.enemyOf(unit.seat()),
                    damage.getDeflagrate(),
                    0,
                    1,
                    SpecialRules.NONE,
                    damage.getShooting());
            Wounding.strike(
                    battle, unit, flames, Collections.nCopies(saves.unsaved(), Hit.PLAIN), damage.getDeferred());
        }
    }
}
