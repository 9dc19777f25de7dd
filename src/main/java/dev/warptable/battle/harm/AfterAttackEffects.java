package dev.warptable.battle.harm;

import dev.warptable.battle.army.Rule;
import dev.warptable.battle.army.SubType;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.morale.Statuses;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.Rolls;
import dev.warptable.proto.battle.BattleEvent;
import dev.warptable.proto.battle.RollKind;
import dev.warptable.proto.battle.Status;
import dev.warptable.proto.battle.Unit;
import dev.warptable.proto.battle.Weakened;
import java.util.List;

/** What an attack does only once it is over: glancing hits, Shock and Phage. */
final class AfterAttackEffects {
    private static final List<Status> GLANCE_TABLE =
            List.of(Status.STATUS_STUNNED, Status.STATUS_PINNED, Status.STATUS_SUPPRESSED);

    private AfterAttackEffects() {}

    /** Applies them all, and returns whether glancing hits took a vehicle's last hull point. */
    static boolean wreck(Battle battle, UnitCard unit) {
        Unit state = battle.state(unit);
        if (state.getGlances() + state.getPendingPhageCount() + state.getPendingStatusesCount() == 0) {
            return false;
        }
        battle.put(unit, state.toBuilder().clearGlances().clearPendingPhage().clearPendingStatuses());
        for (int i = 0; i < state.getGlances() && !battle.standing(unit).isEmpty(); i++) {
            glance(battle, unit);
        }
        if (!battle.standing(unit).isEmpty()) {
            state.getPendingStatusesList().forEach(status -> Statuses.gain(battle, unit, status));
            state.getPendingPhageList().forEach(stat -> weaken(battle, unit, stat));
        }
        return state.getGlances() > 0 && !battle.slain(unit).isEmpty();
    }

    /** A Super-heavy or a Flyer loses a hull point with no roll. A Third-Line vehicle loses one besides. */
    private static void glance(Battle battle, UnitCard unit) {
        ModelCard hull = battle.standing(unit).get(0);
        Status status = hull.is(SubType.SUPER_HEAVY) || hull.is(SubType.FLYER)
                ? null
                : GLANCE_TABLE.get((Rolls.total(battle, RollKind.ROLL_KIND_GLANCE, unit, Rolls.ONE_DIE, "") - 1) / 2);
        if (status == null || battle.has(unit, status)) {
            Casualties.loseHullPoint(battle, hull);
        } else {
            Statuses.gain(battle, unit, status);
        }
        if (hull.rules().has(Rule.THIRD_LINE) && battle.isStanding(hull)) {
            Casualties.loseHullPoint(battle, hull);
        }
    }

    /** A character keeps the weakness when it leaves, so it is noted on each model's own unit. */
    private static void weaken(Battle battle, UnitCard unit, String stat) {
        for (UnitCard home : battle.standing(unit).stream()
                .map(ModelCard::ownUnit)
                .distinct()
                .toList()) {
            if (!battle.state(home).getPhageList().contains(stat)) {
                battle.put(home, battle.state(home).toBuilder().addPhage(stat));
                battle.emit(BattleEvent.newBuilder()
                        .setWeakened(Weakened.newBuilder().setUnit(home.id()).setStat(stat)));
            }
        }
    }
}
