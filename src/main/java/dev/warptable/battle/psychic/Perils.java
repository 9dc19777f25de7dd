package dev.warptable.battle.psychic;

import dev.warptable.battle.army.Stat;
import dev.warptable.battle.harm.Allocation;
import dev.warptable.battle.morale.Statuses;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.Ratings;
import dev.warptable.battle.state.Rolls;
import dev.warptable.battle.state.UnitCard;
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

    private Perils() {}

    /** For the face that both dice showed. */
    public static PerilsResult result(int face) {
        return face == 1 || face == Rolls.D6 ? PerilsResult.PERILS_RESULT_RUPTURE : PerilsResult.PERILS_RESULT_STUNNED;
    }

    public static int wounds(int face, int willpower) {
        return result(face) == PerilsResult.PERILS_RESULT_RUPTURE ? Math.max(0, RUPTURE_BASE - willpower) : 0;
    }

    /** For Perils that come from no check. */
    public static void rollAndSuffer(Battle battle, UnitCard unit, String cause) {
        suffer(battle, unit, Rolls.total(battle, RollKind.ROLL_KIND_PERILS, unit, Rolls.ONE_DIE, cause));
    }

    /** Nothing happens for a face of zero. Leaving the table is no escape. */
    public static void suffer(Battle battle, UnitCard unit, int face) {
        if (face == 0 || battle.standing(unit).isEmpty()) {
            return;
        }
        int willpower = Ratings.of(battle, Ratings.bestSpokesman(battle, unit, Stat.WP), Stat.WP)
                .value();
        int wounds = unit.vehicle() ? 0 : wounds(face, willpower);
        battle.emit(BattleEvent.newBuilder()
                .setPerils(PerilsSuffered.newBuilder()
                        .setUnit(unit.id())
                        .setFace(face)
                        .setResult(result(face))
                        .setWounds(wounds)));
        if (result(face) == PerilsResult.PERILS_RESULT_STUNNED) {
            Statuses.gain(battle, unit, Status.STATUS_STUNNED);
        } else if (wounds > 0) {
            Allocation.call(
                    battle,
                    Damage.newBuilder()
                            .setUnit(unit.id())
                            .setSource("Warp Rupture")
                            .setInvulnerableOnly(true)
                            .addAllWounds(Collections.nCopies(wounds, RUPTURE_WOUND)));
        }
    }
}
