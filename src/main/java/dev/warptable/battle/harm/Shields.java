package dev.warptable.battle.harm;

import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.rules.HooksInPlay;
import dev.warptable.battle.rules.ModifiedStat;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.hook.Quantity;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.Rolls;
import dev.warptable.proto.battle.DiceRolled;
import dev.warptable.proto.battle.RollKind;
import dev.warptable.proto.table.Roll;
import java.util.List;

/** Shields that take hits in a vehicle's place, each until a hit glances or penetrates it. */
public final class Shields {
    private Shields() {}

    /** Rolls hits against the shields that are up, and returns those that are left for the hull. */
    static List<Hit> absorb(UnitCard unit, HitProfile profile, List<Hit> hits) {
        Battle battle = profile.context().battle();
        if (!HooksInPlay.include(battle, Quantity.SHIELDS)
                || !unit.vehicle()
                || battle.standing(unit).isEmpty()) {
            return hits;
        }
        ModelCard hull = battle.standing(unit).get(0);
        RuleContext attack = profile.context().against(hull);
        ModifiedStat shields = attack.reversed().explain(Quantity.SHIELDS, 0);
        int face = attack.reversed().value(Quantity.SHIELD_ARMOUR, hull.base(Stat.FRONT))
                - attack.value(Quantity.STRENGTH, profile.strength());
        int down = battle.state(hull).getShieldsDown();
        int next = 0;
        while (down < shields.value() && next < hits.size()) {
            Roll.Builder roll = Rolls.start(profile.seat(), Math.max(1, face));
            boolean collapses = (hits.get(next++).critical() ? Rolls.D6 : Rolls.add(battle, roll)) >= face;
            Rolls.report(
                    battle,
                    DiceRolled.newBuilder()
                            .setKind(RollKind.ROLL_KIND_SHIELD)
                            .setUnit(unit.id())
                            .setPassed(collapses)
                            .setCause(shields.lastSource()),
                    roll);
            down = Math.min(shields.value(), down + (collapses ? collapsedBy(attack) : 0));
        }
        setDown(battle, hull, down);
        return hits.subList(next, hits.size());
    }

    /** How many shields a hit of the attack brings down, if it brings down any. */
    static int collapsedBy(RuleContext attack) {
        return Math.max(1, attack.value(Quantity.SHIELDS_COLLAPSED, 1));
    }

    /** Rolls a die for each collapsed shield, which comes back on that face. */
    public static void raise(Battle battle, UnitCard unit, int face, String cause) {
        for (ModelCard hull : battle.standing(unit)) {
            int down = battle.state(hull).getShieldsDown();
            for (int i = down; i > 0; i--) {
                down -= Rolls.test(battle, RollKind.ROLL_KIND_POWER, unit, face, cause) ? 1 : 0;
            }
            setDown(battle, hull, down);
        }
    }

    private static void setDown(Battle battle, ModelCard hull, int down) {
        if (down != battle.state(hull).getShieldsDown()) {
            battle.put(hull, battle.state(hull).toBuilder().setShieldsDown(down));
        }
    }
}
