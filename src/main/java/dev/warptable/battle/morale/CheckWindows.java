package dev.warptable.battle.morale;

import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.reaction.ReactionWindows;
import dev.warptable.battle.state.Battle;
import dev.warptable.engine.flow.Procedure;
import dev.warptable.proto.battle.BattleEntity;
import dev.warptable.proto.battle.NerveTest;
import dev.warptable.proto.battle.PendingCheck;
import dev.warptable.proto.battle.Status;
import dev.warptable.proto.battle.Trigger;
import dev.warptable.proto.table.Modifier;
import java.util.List;

/** A check against a status, with the windows in which its unit may react to passing or failing it. */
public final class CheckWindows {
    public static final Procedure<Battle> PROCEDURE =
            new Procedure<Battle>("nerve").stage("CHECK", CheckWindows::check).stage("GAIN", CheckWindows::gain);

    private CheckWindows() {}

    /** As {@link Statuses#resist}. Where the unit may react, it happens when the running stage returns. */
    static void resist(Battle battle, UnitCard unit, PendingCheck check, List<Modifier> bonuses) {
        if (mayReact(battle, unit)) {
            call(
                    battle,
                    NerveTest.newBuilder().setUnit(unit.id()).setCheck(check).addAllBonuses(bonuses));
        } else {
            Statuses.resist(battle, unit, check.getStatus(), check.getPenalty(), check.getCause(), bonuses);
        }
    }

    /** Gives the status of a check that has been failed, unless the unit averts it. */
    public static void fail(Battle battle, UnitCard unit, Status status, String cause) {
        if (mayReact(battle, unit)) {
            call(
                    battle,
                    NerveTest.newBuilder()
                            .setUnit(unit.id())
                            .setCheck(
                                    PendingCheck.newBuilder().setStatus(status).setCause(cause))
                            .setFailed(true));
        } else {
            Statuses.gain(battle, unit, status, cause);
        }
    }

    private static boolean mayReact(Battle battle, UnitCard unit) {
        return unit.seat() == battle.reactiveSeat()
                && (ReactionWindows.isInPlay(battle, Trigger.TRIGGER_CHECK_FAILED)
                        || ReactionWindows.isInPlay(battle, Trigger.TRIGGER_CHECK_PASSED));
    }

    private static void call(Battle battle, NerveTest.Builder test) {
        battle.flow().call(PROCEDURE, battle.create(BattleEntity.newBuilder().setNerveTest(test)));
    }

    private static void check(Battle battle, int id) {
        NerveTest test = battle.get(id).getNerveTest();
        PendingCheck check = test.getCheck();
        UnitCard unit = battle.lineup().unit(test.getUnit());
        if (battle.onTable(unit) && Statuses.isAtRisk(battle, unit, check.getStatus())) {
            boolean failed = test.getFailed()
                    || !Statuses.avoids(
                            battle,
                            unit,
                            check.getStatus(),
                            check.getPenalty(),
                            check.getCause(),
                            test.getBonusesList());
            battle.put(
                    id, BattleEntity.newBuilder().setNerveTest(test.toBuilder().setFailed(failed)));
            ReactionWindows.open(battle, failed ? Trigger.TRIGGER_CHECK_FAILED : Trigger.TRIGGER_CHECK_PASSED, id);
        }
    }

    /** The unit's failed check gives it no status. */
    public static void avert(Battle battle, UnitCard unit) {
        for (int id : battle.loose(entity -> entity.getNerveTest().getUnit() == unit.id())) {
            battle.put(
                    id,
                    BattleEntity.newBuilder()
                            .setNerveTest(
                                    battle.get(id).getNerveTest().toBuilder().clearFailed()));
        }
    }

    private static void gain(Battle battle, int id) {
        NerveTest test = battle.get(id).getNerveTest();
        UnitCard unit = battle.lineup().unit(test.getUnit());
        battle.draft().remove(id);
        if (test.getFailed() && battle.onTable(unit)) {
            Statuses.gain(
                    battle, unit, test.getCheck().getStatus(), test.getCheck().getCause());
        }
    }
}
