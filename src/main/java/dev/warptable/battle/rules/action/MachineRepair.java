package dev.warptable.battle.rules.action;

import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.harm.Healing;
import dev.warptable.battle.morale.Check;
import dev.warptable.battle.morale.Statuses;
import dev.warptable.battle.movement.Moves;
import dev.warptable.battle.rules.CurrentStats;
import dev.warptable.battle.rules.HooksInPlay;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.hook.Permission;
import dev.warptable.battle.rules.hook.Quantity;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.WindowAction;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.engine.decision.Parameters;
import dev.warptable.proto.Option;
import dev.warptable.proto.battle.CheckKind;
import dev.warptable.proto.battle.Status;
import dev.warptable.proto.battle.Trigger;
import java.util.Comparator;
import java.util.List;

/**
 * Repairs in the Movement phase. On an Intelligence check, a model mends some wounds or statuses of a machine within 6
 * inches, or rebuilds fallen models of its own unit.
 */
public final class MachineRepair implements WindowAction {
    private static final String VERB = "repair";
    private static final String REBUILD = "rebuild";
    private static final String TARGET = "target";
    private static final String TASK = "task";
    private static final String STATUS = "status";
    private static final List<String> TASKS = List.of("Regain wounds", "Remove statuses");
    private static final int RANGE = 6 * Plane.INCH;

    @Override
    public void offer(Battle battle, Trigger trigger, int unused, Offers offers) {
        for (ModelCard smith : HooksInPlay.candidates(battle, battle.activeSeat(), Quantity.REPAIRS)) {
            if (!battle.isPresent(smith)
                    || battle.uses(smith.ownUnit(), VERB)
                            >= RuleContext.of(battle, smith).value(Quantity.REPAIRS, 0)
                    || Moves.whyRooted(battle, battle.unitOf(smith)) != null) {
                continue;
            }
            if (!rebuilt(battle, smith).isEmpty()) {
                offers.add(REBUILD, smith.id(), "Rebuild fallen models with " + smith.shortTitle());
            }
            List<ModelCard> machines = battle.lineup().units(smith.seat()).stream()
                    .flatMap(unit -> battle.present(unit).stream())
                    .filter(model -> battle.gap(smith, model) <= RANGE && needsWork(battle, smith, model))
                    .toList();
            if (offers.allows(VERB, smith.id(), machines.isEmpty() ? "No damaged machine is within 6\"." : null)) {
                Option.Builder option = offers.add(VERB, smith.id(), "Repair with " + smith.shortTitle())
                        .addParameters(Parameters.entity(TARGET, "The machine", Battle.ids(machines)))
                        .addParameters(Parameters.choice(TASK, "The task", TASKS));
                List<String> statuses = machines.stream()
                        .map(machine -> battle.state(battle.unitOf(machine)).getStatusesList())
                        .filter(had -> had.size() > 1)
                        .flatMap(List::stream)
                        .distinct()
                        .map(Statuses::title)
                        .toList();
                if (!statuses.isEmpty()) {
                    option.addParameters(Parameters.choice(STATUS, "The first status to remove", statuses));
                }
            }
        }
    }

    private static boolean needsWork(Battle battle, ModelCard smith, ModelCard model) {
        return (Healing.isWounded(battle, model) || canEndStatuses(battle, smith, model))
                && RuleContext.of(battle, model).against(smith).may(Permission.BE_MENDED);
    }

    private static boolean canEndStatuses(Battle battle, ModelCard smith, ModelCard model) {
        return battle.hasAnyStatus(battle.unitOf(model))
                && RuleContext.of(battle, smith).against(model).value(Quantity.STATUSES_MENDED, 0) > 0;
    }

    /** The fallen models that it would bring back. A unit is rebuilt once in a turn. */
    private static List<ModelCard> rebuilt(Battle battle, ModelCard smith) {
        UnitCard unit = battle.unitOf(smith);
        int most = RuleContext.of(battle, smith).value(Quantity.MODELS_REBUILT, 0);
        return most == 0 || battle.uses(unit, REBUILD) > 0
                ? List.of()
                : unit.models().stream()
                        .filter(model -> !battle.isStanding(model))
                        .limit(most)
                        .toList();
    }

    @Override
    public boolean owns(String verb) {
        return verb.equals(VERB) || verb.equals(REBUILD);
    }

    @Override
    public void take(Battle battle, int unused, Choice choice) {
        ModelCard smith = battle.lineup().model(choice.subject());
        List<ModelCard> fallen = choice.verb().equals(REBUILD) ? rebuilt(battle, smith) : List.of();
        String rule = RuleContext.of(battle, smith)
                .explain(Quantity.REPAIRS, 0)
                .modifiers()
                .get(0)
                .getSource();
        battle.use(smith.ownUnit(), VERB);
        if (!fallen.isEmpty()) {
            battle.use(battle.unitOf(smith), REBUILD);
        }
        if (!Check.make(battle, CheckKind.CHECK_KIND_INTELLIGENCE, smith, CurrentStats.of(battle, smith, Stat.IN), rule)
                .passed()) {
            return;
        }
        if (fallen.isEmpty()) {
            mend(battle, smith, choice, rule);
        }
        fallen.forEach(model -> Healing.raiseTo(battle, model, model.base(Stat.W), smith));
    }

    private static void mend(Battle battle, ModelCard smith, Choice choice, String rule) {
        ModelCard machine = battle.lineup().model(choice.entity(TARGET));
        RuleContext context = RuleContext.of(battle, smith).against(machine);
        UnitCard unit = battle.unitOf(machine);
        // A task that the machine has no need of gives way to the other.
        if (!canEndStatuses(battle, smith, machine)
                || (choice.text(TASK).equals(TASKS.get(0)) && Healing.isWounded(battle, machine))) {
            Healing.add(battle, machine, context.value(Quantity.WOUNDS_MENDED, 0));
        } else {
            Status first = choice.has(STATUS) ? Statuses.named(choice.text(STATUS)) : null;
            battle.state(unit).getStatusesList().stream()
                    .sorted(Comparator.comparing(status -> status != first))
                    .limit(context.value(Quantity.STATUSES_MENDED, 0))
                    .forEach(status -> Statuses.lose(battle, unit, status, rule));
        }
    }
}
