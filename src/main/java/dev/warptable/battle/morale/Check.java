package dev.warptable.battle.morale;

import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.rules.ClauseSearch;
import dev.warptable.battle.rules.ModifiedStat;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.Triggers;
import dev.warptable.battle.rules.hook.Permission;
import dev.warptable.battle.rules.hook.Step;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.Rolls;
import dev.warptable.engine.dice.Dice;
import dev.warptable.proto.battle.BattleEvent;
import dev.warptable.proto.battle.CheckKind;
import dev.warptable.proto.battle.Checked;
import dev.warptable.proto.table.Roll;
import java.util.List;

/** Two dice against a characteristic, where low passes. Both faces are zero when there was no roll. */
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

    /** Rolls for a model and reports it. A failure is rolled once more if its unit may, and then only the second counts. */
    public static Check make(Battle battle, CheckKind kind, ModelCard model, ModifiedStat rating, String cause) {
        return make(battle, model, rating, Checked.newBuilder().setKind(kind).setCause(cause));
    }

    static Check make(Battle battle, ModelCard model, ModifiedStat rating, Checked.Builder event) {
        Check check = once(battle, model, rating, event);
        String second = check.passed() || rating.value() == 0
                ? null
                : RuleContext.of(battle, model).allowedBy(Permission.REROLL_CHECKS);
        Check last = second == null ? check : once(battle, model, rating, event.setRerolledBy(second));
        if (!last.passed()
                && event.getKind() == CheckKind.CHECK_KIND_LEADERSHIP
                && ClauseSearch.isInPlay(battle, Step.FAILED_LEADERSHIP)) {
            Triggers.fireSparingly(RuleContext.of(battle, battle.unitOf(model)), Step.FAILED_LEADERSHIP, rule -> true);
        }
        return last;
    }

    private static Check once(Battle battle, ModelCard model, ModifiedStat rating, Checked.Builder event) {
        Check check = roll(rating.value(), battle.draft());
        if (rating.value() == 0) {
            event.addAllModifiers(rating.modifiers());
        }
        battle.emit(
                BattleEvent.newBuilder().setCheck(event.setModel(model.id()).setPassed(check.passed())),
                check.rolls(model.seat(), rating));
        return check;
    }

    public boolean passed() {
        int total = first + second;
        return total == 2 || (total != 0 && total != 12 && total <= target);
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
