package dev.warptable.battle.morale;

import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.rules.HooksInPlay;
import dev.warptable.battle.rules.ModifiedStat;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.Triggers;
import dev.warptable.battle.rules.hook.Circumstance;
import dev.warptable.battle.rules.hook.Permission;
import dev.warptable.battle.rules.hook.Quantity;
import dev.warptable.battle.rules.hook.Step;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.Rolls;
import dev.warptable.proto.battle.BattleEvent;
import dev.warptable.proto.battle.CheckKind;
import dev.warptable.proto.battle.Checked;
import dev.warptable.proto.battle.Side;
import dev.warptable.proto.table.Modifier;
import dev.warptable.proto.table.Roll;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/** Makes one check with all that special rules do to it besides modifying its characteristic, and reports it. */
final class CheckRoll {
    // Odds are worked out over every roll of the dice.
    private static final int MOST_DROPPED = 2;

    private final Battle battle;
    private final Stat stat;
    private final RuleContext context;
    private final Checked.Builder event;
    private final int seat;

    /**
     * @param context that of the model or unit for which the check is made
     * @param event has the check's kind and cause, and the model on whose characteristic it is made
     */
    CheckRoll(RuleContext context, Checked.Builder event) {
        this.battle = context.battle();
        this.stat = switch (event.getKind()) {
            case CHECK_KIND_LEADERSHIP -> Stat.LD;
            case CHECK_KIND_COOL -> Stat.CL;
            case CHECK_KIND_INTELLIGENCE -> Stat.IN;
            default -> Stat.WP;
        };
        this.context = context.during(Check.circumstancesOf(stat))
                .during(Circumstance.MANIFESTING, event.getKind() == CheckKind.CHECK_KIND_MANIFESTATION);
        this.event = event;
        this.seat = battle.lineup().model(event.getModel()).seat();
    }

    /** A failure is rolled once more if the unit may, and then only the second counts. */
    Check make(ModifiedStat own) {
        String certain = context.allowedBy(Permission.PASS_CHECKS);
        if (certain != null) {
            battle.emit(BattleEvent.newBuilder().setCheck(event.setPassed(true).setPassedBy(certain)));
            return new Check(0, 0, Math.max(1, own.value()));
        }
        ModifiedStat rating = context.modifiers(Quantity.CHECK_TARGET).apply(borrowed(own));
        Check check = roll(rating);
        String second = check.passed() || rating.value() == 0 ? null : context.allowedBy(Permission.REROLL_CHECKS);
        if (second != null) {
            event.setRerolledBy(second);
            check = roll(rating);
        }
        if (!check.passed() && stat == Stat.LD && HooksInPlay.include(battle, Step.FAILED_LEADERSHIP)) {
            UnitCard unit = Objects.requireNonNull(context.self().unit());
            Triggers.fireSparingly(RuleContext.of(battle, unit), Step.FAILED_LEADERSHIP, rule -> true);
        }
        return check;
    }

    /** The rating with the best value that may stand for its printed characteristic. Its modifiers still apply. */
    private ModifiedStat borrowed(ModifiedStat own) {
        int best = own.base();
        String source = "";
        if (HooksInPlay.include(battle, Permission.BORROW_FOR_CHECKS)) {
            // Any model of the unit may be the one that is near the lender.
            RuleContext unit = RuleContext.of(
                            battle, Objects.requireNonNull(context.self().unit()))
                    .during(context.circumstances())
                    .inCombat(context.combat());
            for (ModelCard lender : battle.lineup().rules().models(seat)) {
                String rule = lender.base(stat) > best && battle.isStanding(lender)
                        ? unit.against(lender).allowedBy(Permission.BORROW_FOR_CHECKS)
                        : null;
                if (rule != null) {
                    best = lender.base(stat);
                    source = rule;
                }
            }
        }
        if (context.isDuring(Circumstance.CHECK) && HooksInPlay.include(battle, Quantity.LENT_NERVE)) {
            ModifiedStat lent = context.explain(Quantity.LENT_NERVE, 0);
            if (lent.value() > best && spend(lent.lastSource())) {
                best = lent.value();
                source = lent.lastSource();
            }
        }
        return own.plus(source, best - own.base());
    }

    /** Counts a use of the rule in this player turn, unless each of its bearers has had one. */
    private boolean spend(String rule) {
        long bearers = battle.lineup().rules().bearers(seat, Quantity.LENT_NERVE.index()).stream()
                .filter(battle::isPresent)
                .count();
        Side side = battle.side(seat);
        if (Collections.frequency(side.getUsedInTurnList(), rule) >= Math.max(1, bearers)) {
            return false;
        }
        battle.put(side.toBuilder().addUsedInTurn(rule));
        return true;
    }

    private Check roll(ModifiedStat rating) {
        List<Modifier> extra = context.explain(Quantity.CHECK_DICE, 0).modifiers();
        if (!extra.isEmpty() && rating.value() > 0) {
            return rollWith(extra, rating);
        }
        Check check = Check.roll(rating.value(), battle.draft());
        if (rating.value() == 0) {
            event.addAllModifiers(rating.modifiers());
        }
        return report(check, check.rolls(seat, rating));
    }

    private Check rollWith(List<Modifier> extra, ModifiedStat rating) {
        int highest = 0;
        int lowest = 0;
        event.clearDropped().clearExtraDiceBy();
        for (Modifier rule : extra) {
            highest = Math.min(MOST_DROPPED, highest + Math.max(0, rule.getAmount()));
            lowest = Math.min(MOST_DROPPED, lowest + Math.max(0, -rule.getAmount()));
            event.addExtraDiceBy(rule.getSource());
        }
        Roll.Builder roll =
                Rolls.start(seat, rating.value(), rating.modifiers()).setUnder(true);
        List<Integer> faces = new ArrayList<>();
        while (faces.size() < lowest + 2 + highest) {
            faces.add(Rolls.add(battle, roll));
        }
        Collections.sort(faces);
        Check check = new Check(faces.remove(lowest), faces.remove(lowest), rating.value());
        if (check.doubled() != 0 && context.may(Permission.AVOID_DOUBLES)) {
            check = withoutDouble(check, faces);
        }
        event.addAllDropped(faces);
        return report(check, List.of(roll.build()));
    }

    /** Swaps one die of the double for a dropped one, unless that would turn a pass into a failure. */
    private static Check withoutDouble(Check check, List<Integer> dropped) {
        for (int i = 0; i < dropped.size(); i++) {
            Check other = new Check(check.first(), dropped.get(i), check.target());
            if (other.doubled() == 0 && (other.passed() || !check.passed())) {
                dropped.set(i, check.second());
                return other;
            }
        }
        return check;
    }

    private Check report(Check check, List<Roll> rolls) {
        battle.emit(BattleEvent.newBuilder().setCheck(event.setPassed(check.passed())), rolls);
        return check;
    }
}
