package dev.warptable.battle.assault;

import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.assault.contact.ContactMove;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.rules.CurrentStats;
import dev.warptable.battle.rules.ModifiedStat;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.hook.Circumstance;
import dev.warptable.battle.rules.hook.Permission;
import dev.warptable.battle.rules.hook.Quantity;
import dev.warptable.battle.state.Battle;
import dev.warptable.proto.battle.BattleEvent;
import dev.warptable.proto.battle.MoveKind;
import dev.warptable.proto.battle.SetUpMeasured;
import java.util.List;
import java.util.function.Function;

/** The move that opens a charge, before the volleys. */
final class SetUpMove {
    /** The least Initiative plus Movement for a set-up move of 2, 3 and so on inches. */
    private static final int[] STEPS = {7, 10, 12, 14, 20};

    private SetUpMove() {}

    /** Moves the unit, and returns whether that brings it into contact. */
    static boolean make(Battle battle, UnitCard unit, UnitCard target) {
        Function<ModelCard, ModifiedStat> inches =
                model -> inches(RuleContext.of(battle, model).against(target));
        for (ModelCard model : battle.present(unit)) {
            ModifiedStat own = inches.apply(model);
            if (!own.modifiers().isEmpty()) {
                battle.emit(BattleEvent.newBuilder()
                        .setSetUp(SetUpMeasured.newBuilder()
                                .setUnit(unit.id())
                                .setInches(own.value())
                                .addAllModifiers(own.modifiers())));
                break;
            }
        }
        ContactMove move = new ContactMove(
                battle, unit, List.of(target), model -> inches.apply(model).value());
        boolean arrives = move.reach(MoveKind.MOVE_KIND_SET_UP);
        if (!arrives) {
            move.approach(MoveKind.MOVE_KIND_SET_UP);
        }
        return arrives;
    }

    /** How far the context's model goes. */
    static ModifiedStat inches(RuleContext charger) {
        RuleContext context = charger.during(Circumstance.SETTING_UP);
        ModifiedStat movement = CurrentStats.of(context, Stat.M);
        ModifiedStat initiative = CurrentStats.of(context, Stat.I);
        ModifiedStat inches = ModifiedStat.plain(forPace(movement.base() + initiative.base()))
                .setTo(movement.lastSource(), forPace(movement.value() + initiative.base()));
        String ponderous = context.forbiddenBy(Permission.SET_UP_WITH_INITIATIVE);
        return context.modifiers(Quantity.SET_UP_DISTANCE)
                .apply(
                        ponderous == null
                                ? inches.setTo(initiative.lastSource(), forPace(movement.value() + initiative.value()))
                                : inches.setTo(ponderous, forPace(movement.value())));
    }

    private static int forPace(int pace) {
        int inches = 1;
        for (int least : STEPS) {
            inches += pace >= least ? 1 : 0;
        }
        return inches;
    }
}
