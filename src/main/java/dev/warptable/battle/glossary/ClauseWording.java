package dev.warptable.battle.glossary;

import dev.warptable.battle.rules.entry.AftermathOption;
import dev.warptable.battle.rules.entry.Clause;
import dev.warptable.battle.rules.entry.ExtraStrike;
import dev.warptable.battle.rules.entry.Reach;
import dev.warptable.battle.rules.hook.Permission;
import dev.warptable.battle.rules.hook.Quantity;
import dev.warptable.battle.rules.hook.Step;
import dev.warptable.content.Names;
import dev.warptable.content.Phrases;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts a clause into words, for an entry that has no text. */
final class ClauseWording {
    private static final int LONGEST_CHARACTERISTIC = 2;

    private ClauseWording() {}

    /** A sentence without its capital and full stop. */
    static String of(Clause clause) {
        return (clause.after() == null ? whom(clause) + " " + deed(clause) : trigger(clause, clause.after()))
                + (clause.needs() == null ? "" : ", if " + Names.of(clause.needs()) + " of the unit's models have it")
                + ConditionWording.of(clause.when(), clause.unless());
    }

    private static String whom(Clause clause) {
        String near = clause.within() == 0 ? "" : " within " + clause.within() + "\"";
        return switch (clause.affects()) {
            case MODEL -> "the model";
            case UNIT -> "the unit";
            case OTHER -> "a unit that acts with or against it";
            case COMBAT -> "each unit in its combat";
            case FRIENDS -> "each friendly unit" + near;
            case ENEMIES -> "each enemy unit" + near;
            case ARMY -> "the army";
        };
    }

    private static String deed(Clause clause) {
        if (!clause.modify().isEmpty()) {
            return "has its "
                    + Phrases.all(
                            clause.modify().stream().map(ClauseWording::name).toList())
                    + " " + operations(clause);
        } else if (clause.adjust() != null) {
            return "has the X of its " + clause.adjust() + " " + operations(clause);
        } else if (!clause.allow().isEmpty()) {
            return "may " + Phrases.all(phrases(clause.allow()));
        } else if (!clause.forbid().isEmpty()) {
            return "cannot " + Phrases.any(phrases(clause.forbid()));
        } else if (!clause.gain().isEmpty()) {
            return "has " + Phrases.all(clause.gain());
        } else if (!clause.ignore().isEmpty()) {
            return "ignores " + Phrases.all(clause.ignore())
                    + (clause.beyond() == 0 ? "" : " from beyond " + clause.beyond() + "\"")
                    + (clause.about().isEmpty() ? "" : " as to '" + String.join("', '", clause.about()) + "'");
        }
        return "has its owner's choice of " + Phrases.any(clause.choose()) + " for each shooting attack";
    }

    private static List<String> phrases(List<Permission> permissions) {
        return permissions.stream().map(Permission::phrase).toList();
    }

    static String name(Quantity quantity) {
        return quantity.name().length() <= LONGEST_CHARACTERISTIC ? quantity.name() : Names.of(quantity);
    }

    private static String operations(Clause clause) {
        boolean armourPenetration = clause.modify().contains(Quantity.AP);
        boolean lessIsBetter = clause.modify().stream().anyMatch(each -> each.scale() != Quantity.Scale.NUMBER);
        String raised = lessIsBetter ? "improved by " : "raised by ";
        String lowered = lessIsBetter ? "worsened by " : "lowered by ";
        return Stream.of(
                        phrase(
                                clause.base(),
                                base -> (lessIsBetter ? "improved to " : "raised to ") + AmountWording.of(base)),
                        phrase(
                                clause.times(),
                                times -> armourPenetration && times > 1 ? "improved to 2" : "multiplied by " + times),
                        phrase(clause.halve(), way -> "halved, rounding " + Names.of(way)),
                        phrase(
                                clause.add(),
                                add -> add.isFixed() && add.number() < 0
                                        ? lowered + -add.number()
                                        : raised + AmountWording.of(add)),
                        clause.plus() == null ? null : raised + "its " + clause.plus(),
                        phrase(clause.set(), set -> "set to " + AmountWording.of(set)),
                        phrase(clause.floor(), floor -> "never lowered below " + floor),
                        phrase(clause.atLeast(), least -> "made at least " + AmountWording.of(least)),
                        phrase(clause.atMost(), most -> "made at most " + AmountWording.of(most)))
                .filter(Objects::nonNull)
                .collect(Collectors.joining(", then "));
    }

    private static <T> @Nullable String phrase(@Nullable T operand, Function<T, String> words) {
        return operand == null ? null : words.apply(operand);
    }

    private static String trigger(Clause clause, Step step) {
        boolean own = clause.affects() == Reach.MODEL || clause.affects() == Reach.UNIT;
        String moment = clause.option() == null ? "after the step '" + Names.of(step) + "'" : option(clause.option());
        boolean onOther = clause.option() == null
                ? step.hasOther() && !clause.onSelf()
                : clause.option().fallsOnEnemies();
        return moment + (own ? "" : " of " + whom(clause)) + ", "
                + (clause.roll() == 0 ? "" : "on a " + clause.roll() + "+ ")
                + (clause.strike() == null
                        ? ""
                        : strike(clause.strike()) + (clause.then().isEmpty() ? "" : ", and "))
                + (clause.then().isEmpty()
                        ? ""
                        : (onOther ? "the other unit " : own ? "the unit " : "that unit ")
                                + EffectWording.of(clause.then()));
    }

    private static String strike(ExtraStrike strike) {
        return "one more attack is made with " + strike.weapon()
                + (strike.minHits() == 0 ? "" : " if there were at least " + strike.minHits() + " hits");
    }

    private static String option(AftermathOption option) {
        return "in the aftermath option " + option.name()
                + (option.open().isEmpty()
                        ? ""
                        : ", open after a "
                                + Phrases.any(
                                        option.open().stream().map(Names::of).toList()))
                + (option.duty() == null
                        ? ""
                        : ", which the unit must take"
                                + (option.duty() == AftermathOption.Duty.ALWAYS
                                        ? ""
                                        : " unless it passes a Cool check"))
                + (option.oneUnit() ? ", for one unit of a side" : "")
                + (option.target().isEmpty()
                        ? ""
                        : ", against an enemy that chose to "
                                + Phrases.any(
                                        option.target().stream().map(Names::of).toList()))
                + (option.bystanders() == 0
                        ? ""
                        : ", against each enemy within " + option.bystanders() + "\" that was not in the combat")
                + (option.perModel() ? ", for each model with the rule" : "")
                + (option.last() ? ", once all units have chosen" : "");
    }
}
