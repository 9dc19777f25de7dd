package dev.warptable.d100.pack;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.warptable.content.DiceExpression;
import dev.warptable.content.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A sum such as {@code 1d10+2+2P}, {@code P/2} or {@code 1+D/5 down}. Division rounds up unless it says "down". */
public final class Formula {
    public enum Variable {
        /** The effective psy rating. */
        P,
        /** The number that a routine or a condition was given. */
        X,
        /** What the last hit or change came to. */
        D,
        DOS,
        DOF,
        TB,
        SB,
        WP
    }

    private record Term(int factor, @Nullable Variable variable, int divisor, boolean down) {}

    private static final int MAX_LENGTH = 60;
    private static final Pattern TERM = Pattern.compile(
            "([+-]|^)(?:(\\d{0,3})D(\\d{1,4})|(\\d{0,4})(DOS|DOF|TB|SB|WP|P|X|D)(?:/([1-9]\\d?)(DOWN)?)?|(\\d{1,4}))");

    private final String text;
    private final List<Term> terms;
    private final DiceExpression dice;

    private Formula(String text, List<Term> terms, DiceExpression dice) {
        this.text = text;
        this.terms = terms;
        this.dice = dice;
    }

    @JsonCreator
    public static Formula parse(String text) {
        String tidy = Names.tidy(text);
        String plain = tidy.replace(" ", "").replace('−', '-').toUpperCase(Locale.ROOT);
        List<Term> terms = new ArrayList<>();
        DiceExpression dice = DiceExpression.fixed(0);
        Matcher term = TERM.matcher(plain).useAnchoringBounds(false);
        int at = 0;
        while (at < Math.min(plain.length(), MAX_LENGTH)
                && term.region(at, plain.length()).lookingAt()) {
            int sign = term.group(1).equals("-") ? -1 : 1;
            if (term.group(8) != null) {
                terms.add(new Term(sign * Integer.parseInt(term.group(8)), null, 1, false));
            } else if (term.group(5) != null) {
                Variable variable = Variable.valueOf(term.group(5));
                terms.add(new Term(sign * orOne(term.group(4)), variable, orOne(term.group(6)), term.group(7) != null));
            } else if (sign > 0 && dice.isFixed()) {
                dice = new DiceExpression(orOne(term.group(2)), orOne(term.group(3)), 0);
            } else {
                break;
            }
            at = term.end();
        }
        if (at >= MAX_LENGTH && at < plain.length()) {
            throw new IllegalArgumentException("a sum is longer than the limit of " + MAX_LENGTH + " characters");
        }
        if (at == 0 || at < plain.length()) {
            throw new IllegalArgumentException("'" + text + "' is not a sum such as 1d10+3, 2P or P/2 down");
        }
        return new Formula(tidy, List.copyOf(terms), dice);
    }

    private static int orOne(@Nullable String digits) {
        return digits == null || digits.isEmpty() ? 1 : Integer.parseInt(digits);
    }

    /** The dice, with everything else worked out as their bonus. */
    public DiceExpression with(ToIntFunction<Variable> values) {
        return new DiceExpression(dice.count(), dice.sides(), fixedPart(values));
    }

    /** Works out a formula whose only variable is the psy rating. */
    public int at(int rating) {
        return fixedPart(variable -> variable == Variable.P ? rating : 0);
    }

    public int fixedPart(ToIntFunction<Variable> values) {
        long sum = 0;
        for (Term term : terms) {
            long whole = (long) Math.abs(term.factor) * (term.variable == null ? 1 : values.applyAsInt(term.variable));
            sum += Integer.signum(term.factor)
                    * Math.floorDiv(whole + (term.down ? 0 : term.divisor - 1), term.divisor);
        }
        return (int) Math.max(-DiceExpression.MAX_BONUS, Math.min(DiceExpression.MAX_BONUS, sum));
    }

    /** Throws for a formula with dice, or with other variables than these. */
    void requirePlain(String what, Variable... allowed) {
        List<Variable> known = List.of(allowed);
        if (!dice.isFixed()
                || terms.stream().anyMatch(term -> term.variable != null && !known.contains(term.variable))) {
            throw new IllegalArgumentException(what + " cannot be '" + text + "': it takes numbers and " + known);
        }
    }

    @JsonValue
    @Override
    public String toString() {
        return text;
    }
}
