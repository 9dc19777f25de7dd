package dev.warptable.battle.psychic;

import dev.warptable.battle.army.Rule;
import dev.warptable.battle.army.SubType;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.morale.Statuses;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.CurrentStats;
import dev.warptable.battle.state.Rolls;
import dev.warptable.content.DiceExpression;
import dev.warptable.proto.battle.BattleEvent;
import dev.warptable.proto.battle.Damage;
import dev.warptable.proto.battle.PerilsResult;
import dev.warptable.proto.battle.PerilsSuffered;
import dev.warptable.proto.battle.RollKind;
import dev.warptable.proto.battle.Status;
import dev.warptable.proto.battle.Wound;
import java.util.Collections;

/** Perils of the Warp: what a natural double does to the Focus's unit. */
public final class Perils {
    private static final int RUPTURE_BASE = 13;
    private static final Wound RUPTURE_WOUND = Wound.newBuilder().setDamage(1).build();

    private static final Wound ARCANA_WOUND =
            Wound.newBuilder().setArmourPenetration(2).setDamage(1).build();
    private static final DiceExpression ARCANA_WOUNDS = new DiceExpression(1, 3, 0);
    private static final int MALIGNANT_WILLPOWER = 5;

    private Perils() {}

    /** Returns the row of the Perils table for the face that both dice showed. */
    public static PerilsResult result(int face) {
        return face == 1 || face == Rolls.D6 ? PerilsResult.PERILS_RESULT_RUPTURE : PerilsResult.PERILS_RESULT_STUNNED;
    }

    public static int wounds(int face, int willpower) {
        return result(face) == PerilsResult.PERILS_RESULT_RUPTURE ? Math.max(0, RUPTURE_BASE - willpower) : 0;
    }

    /** Rolls for Perils that come from no check, and applies the result to the unit. */
    public static void rollAndSuffer(Battle battle, UnitCard unit, String cause) {
        suffer(battle, unit, Rolls.total(battle, RollKind.ROLL_KIND_PERILS, unit, Rolls.ONE_DIE, cause), false);
    }

    /**
     * Applies the Perils of a doubled face to the unit, even one that has left the table. A face of zero does nothing.
     */
    public static void suffer(Battle battle, UnitCard unit, int face, boolean arcana) {
        suffer(battle, unit, face, arcana, false);
    }

    /**
     * Applies Warp Rupture if the unit has a Psyker or a Malefic model. With {@code deferred}, the slain stay on the
     * table.
     */
    public static void ruptureIfAttuned(Battle battle, UnitCard unit, boolean deferred) {
        if (battle.any(unit, model -> model.psyker() || model.is(SubType.MALEFIC))) {
            suffer(battle, unit, 1, false, deferred);
        }
    }

    private static void suffer(Battle battle, UnitCard unit, int face, boolean arcana, boolean deferred) {
        if (face == 0 || battle.standing(unit).isEmpty()) {
            return;
        }
        PerilsResult result = arcana ? PerilsResult.PERILS_RESULT_ARCANA : result(face);
        int rolled = arcana
                ? Rolls.total(battle, RollKind.ROLL_KIND_PERILS, unit, ARCANA_WOUNDS, "")
                : wounds(face, willpower(battle, unit));
        int wounds = unit.vehicle() ? 0 : rolled;
        battle.emit(BattleEvent.newBuilder()
                .setPerils(PerilsSuffered.newBuilder()
                        .setUnit(unit.id())
                        .setFace(face)
                        .setResult(result)
                        .setWounds(wounds)));
        if (result == PerilsResult.PERILS_RESULT_STUNNED) {
            Statuses.gain(battle, unit, Status.STATUS_STUNNED);
        } else if (wounds > 0) {
            battle.inflict(Damage.newBuilder()
                    .setUnit(unit.id())
                    .setSource(arcana ? "Perils of the Warp" : "Warp Rupture")
                    .setInvulnerableOnly(true)
                    .setDeferred(deferred)
                    .addAllSpared(Battle.ids(battle.standing(unit).stream()
                            .filter(model -> model.rules().has(Rule.ANATHEMA))
                            .toList()))
                    .addAllWounds(Collections.nCopies(wounds, arcana ? ARCANA_WOUND : RUPTURE_WOUND)));
        }
    }

    private static int willpower(Battle battle, UnitCard unit) {
        return battle.any(unit, Rule.MALIGNANT)
                ? MALIGNANT_WILLPOWER
                : CurrentStats.of(battle, CurrentStats.bestModelForCheck(battle, unit, Stat.WP), Stat.WP)
                        .value();
    }
}
