package dev.warptable.battle.psychic;

import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.harm.DamageOrigins;
import dev.warptable.battle.morale.Statuses;
import dev.warptable.battle.rules.CurrentStats;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.hook.Circumstance;
import dev.warptable.battle.rules.hook.Permission;
import dev.warptable.battle.state.Battle;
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
import java.util.Objects;

/** Perils of the Warp: what a natural double does to the Focus's unit. */
public final class Perils {
    private static final int RUPTURE_BASE = 13;
    private static final Wound RUPTURE_WOUND = Wound.newBuilder().setDamage(1).build();

    private static final Wound LESSER_WOUND =
            Wound.newBuilder().setArmourPenetration(2).setDamage(1).build();
    private static final DiceExpression LESSER_WOUNDS = new DiceExpression(1, 3, 0);

    private Perils() {}

    /** Returns the row of the Perils table for the face that both dice showed. */
    public static PerilsResult result(int face) {
        return face == 1 || face == Rolls.D6 ? PerilsResult.PERILS_RESULT_RUPTURE : PerilsResult.PERILS_RESULT_STUNNED;
    }

    public static int wounds(int face, int willpower) {
        return result(face) == PerilsResult.PERILS_RESULT_RUPTURE ? Math.max(0, RUPTURE_BASE - willpower) : 0;
    }

    /** Applies the Perils of a check to channel. The context is of the model with that weapon. */
    public static void ofChannelling(RuleContext context, int face) {
        suffer(
                context.battle(),
                Objects.requireNonNull(context.self().unit()),
                face,
                context.may(Permission.LESSEN_PERILS),
                false);
    }

    /**
     * Applies the Perils of a doubled face to the unit, even one that has left the table. A face of zero does nothing.
     *
     * @param lesser D3 wounds take the table's place
     * @param deferred the slain stay on the table
     */
    static void suffer(Battle battle, UnitCard unit, int face, boolean lesser, boolean deferred) {
        if (face == 0 || battle.standing(unit).isEmpty()) {
            return;
        }
        PerilsResult result = lesser ? PerilsResult.PERILS_RESULT_ARCANA : result(face);
        int rolled = lesser
                ? Rolls.total(battle, RollKind.ROLL_KIND_PERILS, unit, LESSER_WOUNDS, "")
                : wounds(face, willpower(battle, unit));
        int wounds = unit.vehicle() ? 0 : rolled;
        battle.emit(BattleEvent.newBuilder()
                .setPerils(PerilsSuffered.newBuilder()
                        .setUnit(unit.id())
                        .setFace(face)
                        .setResult(result)
                        .setWounds(wounds)));
        if (result == PerilsResult.PERILS_RESULT_STUNNED) {
            Statuses.gain(battle, unit, Status.STATUS_STUNNED, "Perils of the Warp");
        } else if (wounds > 0) {
            RuleContext warp = RuleContext.ofNobody(battle).during(Circumstance.PERILS);
            battle.inflict(Damage.newBuilder()
                    .setUnit(unit.id())
                    .setSource(lesser ? "Perils of the Warp" : "Warp Rupture")
                    .setInvulnerableOnly(true)
                    .setDeferred(deferred)
                    .setOrigin(DamageOrigins.of(warp))
                    .addAllSpared(Battle.ids(battle.standing(unit).stream()
                            .filter(model -> !warp.as(model).may(Permission.TAKE_WOUNDS))
                            .toList()))
                    .addAllWounds(Collections.nCopies(wounds, lesser ? LESSER_WOUND : RUPTURE_WOUND)));
        }
    }

    /** The Willpower that a Warp Rupture is reckoned from. */
    public static int willpower(Battle battle, UnitCard unit) {
        return CurrentStats.of(
                        RuleContext.of(battle, CurrentStats.bestModelForCheck(battle, unit, Stat.WP))
                                .during(Circumstance.PERILS),
                        Stat.WP)
                .value();
    }
}
