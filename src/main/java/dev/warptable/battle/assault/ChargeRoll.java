package dev.warptable.battle.assault;

import dev.warptable.battle.assault.contact.ContactMove;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.field.ApparentDistance;
import dev.warptable.battle.field.Contact;
import dev.warptable.battle.field.LineOfSight;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.rules.ModifiedStat;
import dev.warptable.battle.rules.Modifiers;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.hook.Permission;
import dev.warptable.battle.rules.hook.Quantity;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.Rolls;
import dev.warptable.proto.battle.DiceRolled;
import dev.warptable.proto.battle.MoveKind;
import dev.warptable.proto.battle.RollKind;
import dev.warptable.proto.table.Modifier;
import dev.warptable.proto.table.Roll;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The last step of a charge: what its roll needs as the units now stand, the dice, and the move that they allow. */
final class ChargeRoll {
    private static final int USUAL_DICE = 2;
    private static final int MOST_DICE = 10;

    private final Battle battle;
    private final UnitCard unit;
    private final UnitCard target;
    private final RuleContext context;
    private final ModifiedStat bonus;
    private final Modifiers distance;
    private final @Nullable ApparentDistance apparent;
    private final int needed;

    ChargeRoll(Battle battle, UnitCard unit, UnitCard target) {
        this.battle = battle;
        this.unit = unit;
        this.target = target;
        this.context = RuleContext.of(battle, unit).against(target);
        this.bonus = context.explain(Quantity.CHARGE_BONUS, 0);
        this.distance = context.modifiers(Quantity.CHARGE_DISTANCE);
        this.apparent = ApparentDistance.of(battle, unit, target);
        this.needed = faceFor(inchesToCover(inches(Rolls.D6).unbounded()));
    }

    /** How far the unit may move on this face. */
    private ModifiedStat inches(int face) {
        return distance.apply(ModifiedStat.plain(face + bonus.unbounded()));
    }

    /** The least face that covers the inches or, if none does, a 6 and as much again as it falls short. */
    private int faceFor(int inches) {
        for (int face = 1; face <= Rolls.D6; face++) {
            if (inches(face).unbounded() >= inches) {
                return face;
            }
        }
        return Rolls.D6 + inches - inches(Rolls.D6).unbounded();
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
        return (int) Math.ceil((Math.max(gapInSight(), Math.min(path, (best + 1) * Plane.INCH)) + seemingGap())
                / Plane.INCH);
    }

    private double seemingGap() {
        return apparent == null ? 0 : apparent.extra(battle.present(unit));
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
        int inches = inches(face).unbounded();
        return face >= needed
                && new ContactMove(battle, unit, List.of(target), model -> inches).reach(MoveKind.MOVE_KIND_CHARGE);
    }

    /** Returns the die that is kept. */
    private int roll(String note) {
        Roll.Builder roll = Rolls.start(unit.seat(), needed);
        // A test's modifiers are to the face that it needs, which a bonus lowers.
        for (Modifier each : bonus.plus(inches(needed).modifiers()).modifiers()) {
            roll.addModifiers(each.toBuilder().setAmount(-each.getAmount()));
        }
        if (apparent != null && seemingGap() > 0) {
            roll.addModifiersBuilder().setSource(apparent.cause()).setAmount((int)
                    Math.ceil(seemingGap() / Plane.INCH));
        }
        ModifiedStat dice = context.explain(Quantity.CHARGE_DICE, USUAL_DICE).within(1, MOST_DICE);
        String hindrance = context.forbiddenBy(Permission.KEEP_HIGHER_CHARGE_DIE);
        int kept = Rolls.add(battle, roll);
        for (int i = 1; i < dice.value(); i++) {
            int face = Rolls.add(battle, roll);
            kept = hindrance == null ? Math.max(kept, face) : Math.min(kept, face);
        }
        String cause = (dice.value() == USUAL_DICE ? "" : dice.lastSource() + " sets the number of dice. ")
                + (hindrance == null ? "" : hindrance + " keeps the lower die. ")
                + note;
        Rolls.report(
                battle,
                DiceRolled.newBuilder()
                        .setKind(RollKind.ROLL_KIND_CHARGE)
                        .setUnit(unit.id())
                        .setPassed(kept >= needed)
                        .setCause(cause.strip()),
                roll);
        return kept;
    }
}
