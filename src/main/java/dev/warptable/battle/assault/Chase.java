package dev.warptable.battle.assault;

import dev.warptable.battle.assault.contact.ContactMove;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.field.Contact;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.rules.ModifiedStat;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.hook.Permission;
import dev.warptable.battle.rules.hook.Quantity;
import dev.warptable.battle.shooting.ShootingAttack;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.Rolls;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.engine.decision.Parameters;
import dev.warptable.proto.battle.AttackKind;
import dev.warptable.proto.battle.DiceRolled;
import dev.warptable.proto.battle.MoveKind;
import dev.warptable.proto.battle.RollKind;
import dev.warptable.proto.table.Roll;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the winner of a combat may do to units that have fallen back: Pursue them, or Gun them Down. */
final class Chase {
    static final String GUN_DOWN = "gun-down";
    static final String PURSUE = "pursue";
    private static final String TARGET = "target";

    private Chase() {}

    static void offer(Melee melee, UnitCard unit, @Nullable String rooted, Offers offers) {
        Battle battle = melee.battle();
        List<UnitCard> fled = melee.state().getFledList().stream()
                .map(battle.lineup()::unit)
                .filter(enemy -> enemy.seat() != unit.seat() && battle.onTable(enemy))
                .toList();
        List<Integer> inRange = fled.stream()
                .filter(enemy -> ShootingAttack.canAttack(battle, unit, enemy, AttackKind.ATTACK_KIND_VOLLEY))
                .map(UnitCard::id)
                .toList();
        if (offers.allows(
                GUN_DOWN,
                unit.id(),
                Aftermath.whyNot(
                        melee,
                        unit,
                        Permission.GUN_DOWN,
                        inRange.isEmpty() ? "No unit that fell back is in range of a volley." : null))) {
            offers.add(GUN_DOWN, unit.id(), "Gun Down").addParameters(Parameters.entity(TARGET, "Target", inRange));
        }

        if (offers.allows(
                PURSUE, unit.id(), fled.isEmpty() ? "No unit fell back." : whyNotPursue(melee, unit, fled, rooted))) {
            UnitCard nearest =
                    Collections.min(fled, Comparator.comparingDouble(enemy -> Contact.gap(battle, unit, enemy)));
            offers.add(PURSUE, unit.id(), "Pursue")
                    .addParameters(Parameters.entity(TARGET, "Target", List.of(nearest.id())));
        }
    }

    private static @Nullable String whyNotPursue(
            Melee melee, UnitCard unit, List<UnitCard> fled, @Nullable String otherwise) {
        for (UnitCard enemy : fled) {
            String forbidden = melee.context(unit).against(enemy).whyNot(Permission.PURSUE);
            if (forbidden != null) {
                return forbidden;
            }
        }
        return otherwise;
    }

    /** A pursuit that reaches its quarry counts as a charge. */
    static void pursue(Melee melee, UnitCard unit, Choice choice) {
        Battle battle = melee.battle();
        UnitCard quarry = battle.lineup().unit(choice.entity(TARGET));
        int rolled = rollToPursue(melee.context(unit).against(quarry), unit);
        ContactMove contactMove = melee.closing(unit, List.of(quarry), rolled);
        if (contactMove.reach(MoveKind.MOVE_KIND_PURSUE)) {
            Charges.arrive(battle, unit, quarry);
            return;
        }
        contactMove.approach(MoveKind.MOVE_KIND_PURSUE);
        battle.present(unit).stream()
                .mapToInt(model -> melee.pace(model, rolled))
                .max()
                .ifPresent(inches -> Aftermath.report(
                        battle,
                        Aftermath.failure(unit, MoveKind.MOVE_KIND_PURSUE)
                                .setQuarry(quarry.id())
                                .setInches(inches)
                                .setShortBy((int) Math.ceil(Contact.gap(battle, unit, quarry) / Plane.INCH))));
    }

    private static int rollToPursue(RuleContext context, UnitCard unit) {
        Roll.Builder roll = Rolls.start(unit.seat(), 0);
        ModifiedStat inches = context.explain(Quantity.PURSUIT_ROLL, Rolls.add(context.battle(), roll));
        Rolls.report(
                context.battle(),
                DiceRolled.newBuilder().setKind(RollKind.ROLL_KIND_PURSUIT).setUnit(unit.id()),
                roll.addAllModifiers(inches.modifiers()));
        return inches.value();
    }

    static void gunDown(Battle battle, UnitCard unit, Choice choice) {
        ShootingAttack.beginIfAble(
                battle, unit, battle.lineup().unit(choice.entity(TARGET)), AttackKind.ATTACK_KIND_VOLLEY);
    }
}
