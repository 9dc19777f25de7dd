package dev.warptable.battle.morale;

import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.rules.CurrentStats;
import dev.warptable.battle.rules.HooksInPlay;
import dev.warptable.battle.rules.ModifiedStat;
import dev.warptable.battle.rules.hook.Permission;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.Rolls;
import dev.warptable.proto.battle.Damage;
import dev.warptable.proto.battle.DiceRolled;
import dev.warptable.proto.battle.RollKind;
import dev.warptable.proto.battle.Wound;
import dev.warptable.proto.table.Roll;
import java.util.List;

/** The Toughness tests of models whose wounds fester, in their own player's Morale sub-phase. */
public final class Festering {
    private static final Wound ONE = Wound.newBuilder().setDamage(1).build();

    private Festering() {}

    public static void test(Battle battle) {
        if (!HooksInPlay.include(battle, Permission.LEAVE_FESTERING_WOUNDS)) {
            return;
        }
        for (UnitCard unit : battle.lineup().units(battle.activeSeat())) {
            for (ModelCard model : battle.standing(unit)) {
                String cause = battle.state(model).getFesteringBy();
                if (!cause.isEmpty() && !resists(battle, model, cause)) {
                    List<Integer> others = Battle.ids(battle.standing(unit));
                    others.removeIf(id -> id == model.id());
                    battle.inflict(Damage.newBuilder()
                            .setUnit(unit.id())
                            .setSeat(battle.reactiveSeat())
                            .setSource(cause)
                            .setUnsaveable(true)
                            .setInvulnerableOnly(true)
                            .addAllSpared(others)
                            .addWounds(ONE));
                }
            }
        }
    }

    /** One die, at most the Toughness. A 6 always fails. */
    private static boolean resists(Battle battle, ModelCard model, String cause) {
        ModifiedStat toughness = CurrentStats.of(battle, model, Stat.T);
        Roll.Builder roll = Rolls.start(model.seat(), Math.min(toughness.value(), Rolls.D6 - 1), toughness.modifiers())
                .setUnder(true);
        boolean passed = Rolls.add(battle, roll) <= roll.getTarget();
        Rolls.report(
                battle,
                DiceRolled.newBuilder()
                        .setKind(RollKind.ROLL_KIND_TOUGHNESS)
                        .setUnit(model.ownUnit().id())
                        .setPassed(passed)
                        .setCause(cause),
                roll);
        return passed;
    }
}
