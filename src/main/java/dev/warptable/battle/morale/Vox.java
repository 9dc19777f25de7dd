package dev.warptable.battle.morale;

import dev.warptable.battle.army.Rule;
import dev.warptable.battle.army.SubType;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.WindowAction;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.engine.decision.Parameters;
import dev.warptable.proto.battle.Deed;
import dev.warptable.proto.battle.Status;
import dev.warptable.proto.battle.Trigger;
import java.util.Comparator;
import java.util.List;

/** In the Start phase, a unit with a vox checks on a commander's nerve to shake off one status. Each commander answers one call. */
public final class Vox implements WindowAction {
    private static final String VERB = "vox";
    private static final String STATUS = "status";
    private static final String COMMANDER = "commander";

    @Override
    public void offer(Battle battle, Trigger trigger, int unused, Offers offers) {
        for (UnitCard unit : battle.lineup().units(battle.activeSeat())) {
            if (!battle.hasAnyStatus(unit)
                    || !battle.onTable(unit)
                    || !(battle.any(unit, Rule.VOX) || battle.any(unit, Rule.VOX_INTERLOCK))) {
                continue;
            }
            List<Status> statuses = battle.state(unit).getStatusesList();
            List<ModelCard> commanders = commanders(battle, unit, Statuses.checkedOn(statuses.get(0)));
            String unanswered = commanders.isEmpty() ? "No commander on the battlefield is free to answer." : null;
            if (offers.allows(
                    VERB,
                    unit.id(),
                    battle.did(unit, Deed.DEED_CALLED) ? "A unit uses its vox once in a turn." : unanswered)) {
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
                .filter(unit -> !battle.did(unit, Deed.DEED_ANSWERED))
                .flatMap(unit -> unit.models().stream())
                .filter(model -> battle.isPresent(model) && hears(battle, model, caller))
                .sorted(Comparator.comparingInt(model -> -model.base(stat)))
                .toList();
    }

    private static boolean hears(Battle battle, ModelCard model, UnitCard caller) {
        return (model.is(SubType.COMMAND) && battle.any(caller, Rule.VOX))
                || (battle.any(caller, Rule.VOX_INTERLOCK) && battle.any(battle.unitOf(model), Rule.COMMAND_VOX));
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
        battle.mark(unit, Deed.DEED_CALLED);
        battle.mark(commander.ownUnit(), Deed.DEED_ANSWERED);
        if (Statuses.passes(
                battle,
                commander,
                Statuses.checkedOn(status),
                "rallying " + unit.name() + " by vox",
                rating -> rating)) {
            Statuses.lose(battle, unit, status);
        }
    }
}
