package dev.warptable.battle.movement;

import dev.warptable.battle.army.ModelType;
import dev.warptable.battle.army.Rule;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.harm.Healing;
import dev.warptable.battle.morale.Check;
import dev.warptable.battle.morale.Statuses;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.CurrentStats;
import dev.warptable.battle.state.WindowAction;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.engine.decision.Parameters;
import dev.warptable.proto.battle.CheckKind;
import dev.warptable.proto.battle.Deed;
import dev.warptable.proto.battle.Trigger;
import java.util.List;

/** Repairs in the Movement phase: on an Intelligence check, X wounds or X statuses of a machine within 6 inches. */
public final class Battlesmith implements WindowAction {
    private static final String VERB = "repair";
    private static final String TARGET = "target";
    private static final String TASK = "task";
    private static final List<String> TASKS = List.of("Regain wounds", "Remove statuses");
    private static final int RANGE = 6 * Plane.INCH;

    @Override
    public void offer(Battle battle, Trigger trigger, int unused, Offers offers) {
        for (ModelCard smith : battle.lineup().bearers(battle.activeSeat(), Rule.BATTLESMITH)) {
            if (!battle.isPresent(smith)
                    || battle.did(smith.ownUnit(), Deed.DEED_REPAIRED)
                    || Moves.whyRooted(battle, battle.unitOf(smith)) != null) {
                continue;
            }
            List<ModelCard> machines = battle.lineup().units(smith.seat()).stream()
                    .flatMap(unit -> battle.present(unit).stream())
                    .filter(model -> needsWork(battle, model) && battle.gap(smith, model) <= RANGE)
                    .toList();
            if (offers.allows(VERB, smith.id(), machines.isEmpty() ? "No damaged machine is within 6\"." : null)) {
                offers.add(VERB, smith.id(), "Repair with " + smith.shortTitle())
                        .addParameters(Parameters.entity(TARGET, "The machine", Battle.ids(machines)))
                        .addParameters(Parameters.choice(TASK, "The task", TASKS));
            }
        }
    }

    private static boolean needsWork(Battle battle, ModelCard model) {
        return (model.is(ModelType.VEHICLE) || model.is(ModelType.WALKER) || model.is(ModelType.AUTOMATA))
                && (battle.state(model).getWounds() < model.base(Stat.W) || battle.hasAnyStatus(battle.unitOf(model)));
    }

    @Override
    public boolean owns(String verb) {
        return verb.equals(VERB);
    }

    @Override
    public void take(Battle battle, int unused, Choice choice) {
        ModelCard smith = battle.lineup().model(choice.subject());
        ModelCard machine = battle.lineup().model(choice.entity(TARGET));
        int skill = smith.rules().x(Rule.BATTLESMITH);
        boolean twice = smith.rules().has(Rule.MACHINATOR_ARRAY);
        battle.mark(
                smith.ownUnit(),
                twice && !battle.did(smith.ownUnit(), Deed.DEED_BEGAN_REPAIRS)
                        ? Deed.DEED_BEGAN_REPAIRS
                        : Deed.DEED_REPAIRED);
        if (!Check.make(
                        battle,
                        CheckKind.CHECK_KIND_INTELLIGENCE,
                        smith,
                        CurrentStats.of(battle, smith, Stat.IN),
                        Rule.BATTLESMITH.title())
                .passed()) {
            return;
        }
        if (choice.text(TASK).equals(TASKS.get(0))) {
            Healing.add(battle, machine, skill + (smith.rules().has(Rule.SERVO_ARM) && !twice ? 1 : 0));
        } else {
            UnitCard unit = battle.unitOf(machine);
            battle.state(unit).getStatusesList().stream()
                    .limit(skill)
                    .forEach(status -> Statuses.lose(battle, unit, status));
        }
    }
}
