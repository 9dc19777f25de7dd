package dev.warptable.battle.rules.action;

import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.morale.Statuses;
import dev.warptable.battle.rules.HooksInPlay;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.hook.Permission;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.WindowAction;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.engine.decision.Parameters;
import dev.warptable.proto.battle.Status;
import dev.warptable.proto.battle.Trigger;
import java.util.Comparator;
import java.util.List;

/** In the Start phase, a unit with a vox checks on a commander's nerve to shake off one status. Each commander answers one call. */
public final class Rally implements WindowAction {
    private static final String VERB = "vox";
    private static final String ANSWER = "answer-vox";
    private static final String STATUS = "status";
    private static final String COMMANDER = "commander";

    @Override
    public void offer(Battle battle, Trigger trigger, int unused, Offers offers) {
        if (!HooksInPlay.include(battle, Permission.CALL_TO_RALLY)) {
            return;
        }
        List<ModelCard> callers = HooksInPlay.candidates(battle, battle.activeSeat(), Permission.CALL_TO_RALLY);
        for (UnitCard unit : battle.lineup().units(battle.activeSeat())) {
            if (!battle.hasAnyStatus(unit) || !battle.onTable(unit) || !battle.any(unit, callers::contains)) {
                continue;
            }
            List<Status> statuses = battle.state(unit).getStatusesList();
            List<ModelCard> commanders = commanders(battle, unit, Statuses.checkedOn(statuses.get(0)));
            String unanswered = commanders.isEmpty() ? "No commander on the battlefield is free to answer." : null;
            if (offers.allows(
                    VERB,
                    unit.id(),
                    battle.uses(unit, VERB) > 0 ? "A unit uses its vox once in a turn." : unanswered)) {
                offers.add(VERB, unit.id(), "Rally " + unit.name() + " by vox")
                        .addParameters(Parameters.choice(
                                STATUS,
                                "Shake off",
                                statuses.stream().map(Statuses::title).toList()))
                        .addParameters(Parameters.entity(COMMANDER, "On the nerve of", Battle.ids(commanders)));
            }
        }
    }

    /** The steadiest first. */
    private static List<ModelCard> commanders(Battle battle, UnitCard caller, Stat stat) {
        return battle.lineup().units(battle.activeSeat()).stream()
                .filter(unit -> battle.uses(unit, ANSWER) == 0)
                .flatMap(unit -> unit.models().stream())
                .filter(model -> battle.isPresent(model)
                        && RuleContext.of(battle, caller).against(model).may(Permission.CALL_TO_RALLY))
                .sorted(Comparator.comparingInt(model -> -model.base(stat)))
                .toList();
    }

    @Override
    public boolean owns(String verb) {
        return verb.equals(VERB);
    }

    @Override
    public void take(Battle battle, int unused, Choice choice) {
        UnitCard unit = battle.lineup().unit(choice.subject());
        ModelCard commander = battle.lineup().model(choice.entity(COMMANDER));
        Status status = Statuses.named(choice.text(STATUS));
        battle.use(unit, VERB);
        battle.use(commander.ownUnit(), ANSWER);
        if (Statuses.passesOn(battle, unit, commander, status, "rallying " + unit.name() + " by vox")) {
            Statuses.lose(battle, unit, status, "a vox");
        }
    }
}
