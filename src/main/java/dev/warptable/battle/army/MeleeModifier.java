package dev.warptable.battle.army;

import dev.warptable.content.DiceExpression;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A melee weapon's Initiative, Attacks or Strength modifier (IM, AM or SM): the bearer's characteristic times a factor,
 * plus some dice.
 */
public record MeleeModifier(int times, DiceExpression plus) {
    public static final MeleeModifier NONE = new MeleeModifier(1, DiceExpression.fixed(0));

    private static final Pattern FACTOR = Pattern.compile("[x×] ?(\\d)");

    /**
     * Reads a printed modifier: a letter changes nothing, {@code +1} adds, {@code x2} multiplies and a bare number
     * replaces. Returns null for anything else.
     */
    public static @Nullable MeleeModifier parse(String text) {
        String plain = text.toLowerCase(Locale.ROOT).replace('−', '-').replaceFirst("^[ias] ?(?=[-+x×]|$)", "");
        Matcher factor = FACTOR.matcher(plain);
        if (plain.isEmpty() || plain.equals("-")) {
            return NONE;
        } else if (factor.matches()) {
            return new MeleeModifier(Integer.parseInt(factor.group(1)), DiceExpression.fixed(0));
        }
        try {
            DiceExpression amount = DiceExpression.parse(plain.replaceFirst("^\\+ ?", ""));
            return amount.max() > ArmyLimits.FIREPOWER
                    ? null
                    : new MeleeModifier(plain.startsWith("+") || plain.startsWith("-") ? 1 : 0, amount);
        } catch (IllegalArgumentException unreadable) {
            return null;
        }
    }

    /** Returns the modified characteristic, with any dice at their lowest. */
    public int apply(int characteristic) {
        return Math.max(0, characteristic * times + plus.min());
    }
}
