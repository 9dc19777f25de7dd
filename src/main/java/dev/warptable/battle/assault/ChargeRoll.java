package dev.warptable.battle.assault;

import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.field.Contact;
import dev.warptable.battle.field.LineOfSight;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.rules.ModifiedStat;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.hook.Permission;
import dev.warptable.battle.rules.hook.Quantity;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.Rolls;
import dev.warptable.proto.battle.DiceRolled;
import dev.warptable.proto.battle.MoveKind;
import dev.warptable.proto.battle.RollKind;
import dev.warptable.proto.table.Roll;
import java.util.List;

/** The last step of a charge: what its roll needs as the units now stand, the dice, and the move that they allow. */
final class ChargeRoll {
    private final Battle battle;
    private final UnitCard unit;
    private final UnitCard target;
    private final RuleContext context;
    private final ModifiedStat bonus;
    private final int needed;

    ChargeRoll(Battle battle, UnitCard unit, UnitCard target) {
        this.battle = battle;
        this.unit = unit;
        this.target = target;
        this.context = RuleContext.of(battle, unit).against(target);
        this.bonus = context.explain(Quantity.CHARGE_BONUS, 0);
        this.needed = inchesToCover(Rolls.D6 + bonus.unbounded()) - bonus.unbounded();
    }

    boolean isHopeless() {
        return needed > Rolls.D6;
    }

    /**
     * The roll must cover both the gap between the nearest models that see each other and the shortest legal path into
     * contact. With no such path it is more than the best roll, so a roll that passes always arrives.
     */
    private int inchesToCover(int best) {
        double path = new ContactMove(battle, unit, List.of(target), model -> best).chargeLength();
        return (int) Math.ceil(Math.max(gapInSight(), Math.min(path, (best + 1) * Plane.INCH)) / Plane.INCH);
    }

    /** If moves or casualties have taken the units out of each other's sight, the gap between their nearest models. */
    private double gapInSight() {
        LineOfSight sight = new LineOfSight(battle);
        double nearest = Double.POSITIVE_INFINITY;
        for (ModelCard model : battle.present(unit)) {
            if (battle.gap(model, target) < nearest) {
                nearest = Math.min(nearest, sight.gapToSeen(model, battle.present(target)));
            }
        }
        return Double.isFinite(nearest) ? nearest : Contact.gap(battle, unit, target);
    }

    /** Rolls, makes the charge move if that is enough, and returns whether the unit arrives. */
    boolean reaches() {
        int face = roll("");
        String rerolling = face < needed ? context.allowedBy(Permission.REROLL_CHARGES) : null;
        if (rerolling != null) {
            face = roll(rerolling + " allowed this second roll.");
        }
        int inches = face + bonus.unbounded();
        return face >= needed
                && new ContactMove(battle, unit, List.of(target), model -> inches).reach(MoveKind.MOVE_KIND_CHARGE);
    }

    /** Returns the die that is kept. */
    private int roll(String note) {
        Roll.Builder roll = Rolls.start(unit.seat(), Math.max(1, needed));
        // A test's modifiers are to the face that it needs, which a bonus lowers.
        bonus.modifiers().forEach(each -> roll.addModifiers(each.toBuilder().setAmount(-each.getAmount())));
        int first = Rolls.add(battle, roll);
        int second = Rolls.add(battle, roll);
        String hindrance = context.forbiddenBy(Permission.KEEP_HIGHER_CHARGE_DIE);
        int kept = hindrance == null ? Math.max(first, second) : Math.min(first, second);
        Rolls.report(
                battle,
                DiceRolled.newBuilder()
                        .setKind(RollKind.ROLL_KIND_CHARGE)
                        .setUnit(unit.id())
                        .setPassed(kept >= needed)
                        .setCause(hindrance == null ? note : (hindrance + " keeps the lower die. " + note).strip()),
                roll);
        return kept;
    }
}
