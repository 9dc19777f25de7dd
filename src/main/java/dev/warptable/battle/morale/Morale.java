package dev.warptable.battle.morale;

import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.rules.HooksInPlay;
import dev.warptable.battle.rules.ModifiedStat;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.hook.Permission;
import dev.warptable.battle.rules.hook.Quantity;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.Rolls;
import dev.warptable.proto.battle.PendingCheck;
import dev.warptable.proto.battle.RollKind;
import dev.warptable.proto.battle.Status;
import dev.warptable.proto.battle.Unit;
import dev.warptable.proto.table.Modifier;
import java.util.List;

/** Checks that shooting calls for. They wait until all shooting is over. */
public final class Morale {
    private static final int HEAVY_LOSSES = 25;

    private Morale() {}

    /** Notes a check that the unit must make after shooting. It keeps only the hardest for each status. */
    public static void require(Battle battle, UnitCard unit, Status status, int penalty, String cause) {
        if (!Statuses.isAtRisk(battle, unit, status) || !battle.onTable(unit)) {
            return;
        }
        Unit.Builder state = battle.state(unit).toBuilder();
        PendingCheck check = PendingCheck.newBuilder()
                .setStatus(status)
                .setPenalty(penalty)
                .setCause(cause)
                .build();
        for (int i = 0; i < state.getPendingChecksCount(); i++) {
            if (state.getPendingChecks(i).getStatus() == status) {
                if (state.getPendingChecks(i).getPenalty() < penalty) {
                    battle.put(unit, state.setPendingChecks(i, check));
                }
                return;
            }
        }
        battle.put(
                unit,
                status == Status.STATUS_ROUTED ? state.addPendingChecks(0, check) : state.addPendingChecks(check));
    }

    /** Whether a unit of that size must check for losing so many models to one attack. */
    public static boolean isHeavyLoss(Battle battle, UnitCard unit, int lost, int size) {
        int threshold = HooksInPlay.include(battle, Quantity.LOSS_THRESHOLD)
                ? RuleContext.of(battle, unit).value(Quantity.LOSS_THRESHOLD, HEAVY_LOSSES)
                : HEAVY_LOSSES;
        return lost > 0
                && lost * 100 >= size * threshold
                && RuleContext.of(battle, unit).may(Permission.CHECK_FOR_LOSSES);
    }

    /** Makes the unit's pending checks. Routed comes first, and a unit that routs makes no other. */
    public static void resolve(Battle battle, UnitCard unit) {
        if (!battle.hasPendingChecks(unit)) {
            return;
        }
        List<PendingCheck> checks = battle.state(unit).getPendingChecksList();
        battle.put(unit, battle.state(unit).toBuilder().clearPendingChecks());
        List<Modifier> tended = tend(battle, unit);
        for (PendingCheck check : checks) {
            if (battle.onTable(unit) && !battle.has(unit, Status.STATUS_ROUTED)) {
                CheckWindows.resist(battle, unit, check, tended);
                tended = List.of();
            }
        }
    }

    /** Makes the one recovery test that goes before the unit's first check, and returns what it adds to that. */
    private static List<Modifier> tend(Battle battle, UnitCard unit) {
        RuleContext context = RuleContext.of(battle, unit);
        ModifiedStat bonus = context.explain(Quantity.RECOVERY_BONUS, 0);
        int target = context.value(Quantity.RECOVERY_ROLL, Rolls.NEVER);
        boolean tended = bonus.value() > 0
                && target < Rolls.NEVER
                && battle.onTable(unit)
                && !battle.locked(unit)
                && Rolls.test(battle, RollKind.ROLL_KIND_POWER, unit, target, bonus.lastSource());
        return tended ? bonus.modifiers() : List.of();
    }
}
