package dev.warptable.battle.morale;

import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.rules.ModifiedStat;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.hook.Circumstance;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.Rolls;
import dev.warptable.engine.dice.Dice;
import dev.warptable.proto.battle.CheckKind;
import dev.warptable.proto.battle.Checked;
import dev.warptable.proto.table.Roll;
import java.util.List;

/** Two dice against a characteristic, where low passes. Both faces are zero when there was no roll, and then it passed if it has a target. */
public record Check(int first, int second, int target) {
    public static Check roll(int characteristic, Dice dice) {
        return roll(characteristic, 0, dice);
    }

    /**
     * Rolls a check. A characteristic of zero fails with no roll, whatever the bonus; otherwise the bonus changes the
     * target.
     */
    public static Check roll(int characteristic, int bonus, Dice dice) {
        return characteristic == 0
                ? new Check(0, 0, 0)
                : new Check(dice.roll(Rolls.D6), dice.roll(Rolls.D6), characteristic + bonus);
    }

    /** The bits of the circumstances that every check on the characteristic has. */
    public static long circumstancesOf(Stat stat) {
        return switch (stat) {
            case LD -> Circumstance.CHECK.bit() | Circumstance.LEADERSHIP_CHECK.bit();
            case CL -> Circumstance.CHECK.bit() | Circumstance.COOL_CHECK.bit();
            case WP -> Circumstance.WILLPOWER_CHECK.bit();
            default -> Circumstance.INTELLIGENCE_CHECK.bit();
        };
    }

    /** Rolls for a model, as the special rules have it, and reports it. */
    public static Check make(Battle battle, CheckKind kind, ModelCard model, ModifiedStat rating, String cause) {
        return new CheckRoll(
                        RuleContext.of(battle, model),
                        Checked.newBuilder().setKind(kind).setModel(model.id()).setCause(cause))
                .make(rating);
    }

    public boolean passed() {
        int total = first + second;
        return total == 0 ? target > 0 : total == 2 || (total != 12 && total <= target);
    }

    /** The face that both dice show, or zero. */
    public int doubled() {
        return first == second ? first : 0;
    }

    public List<Roll> rolls(int seat, ModifiedStat rating) {
        return first == 0
                ? List.of()
                : List.of(Rolls.start(seat, target, rating.modifiers())
                        .setUnder(true)
                        .addDice(first)
                        .addDice(second)
                        .build());
    }
}
