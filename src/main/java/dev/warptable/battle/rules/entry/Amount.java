package dev.warptable.battle.rules.entry;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonFormat;
import dev.warptable.battle.army.ArmyLimits;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.pack.limits.PackLimits;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A number that may depend on the moment: a bare number, or one of {@code stat}, {@code rule}, {@code mark} and {@code count}. That is
 * lessened by {@code less}, multiplied by {@code times}, raised by {@code number} and then held within its bounds. What
 * takes no part counts as 0.
 *
 * @param stat a characteristic, as printed; of several models, the highest
 * @param now the characteristic is as it is now, which for Wounds is those that are left
 * @param rule the X of this rule; of several models, the highest
 * @param mark how many of this mark a unit has; of several units, the most
 * @param of whose it is, or where it is counted
 * @param only the models that count
 * @param within with friends or enemies, the most inches from the affected model or unit; 0 is any distance
 */
public record Amount(
        int number,
        @Nullable Stat stat,
        boolean now,
        @Nullable String rule,
        @Nullable String mark,
        @Nullable Count count,
        @Nullable Whose of,

        @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
        List<ModelFilter> only,

        int within,
        @Nullable Amount less,
        @Nullable Integer times,
        @Nullable Integer atLeast,
        @Nullable Integer atMost) {
    private static final Pattern WHOLE = Pattern.compile("[+-]?\\d{1,9}");
    private static final int MAX_FACTOR = 10;

    /** What can be counted. */
    public enum Count {
        MODELS,
        /** Those with a model that counts. */
        UNITS,
        /** The wounds that they have lost since the Fight sub-phase of their combat began. */
        FIGHT_WOUNDS,
        /** Those of the units that have a model that counts. */
        STATUSES,
        /** A duellist's, at the last Focus step. */
        OUTSIDE_SUPPORT,
        /** Those of a duellist's latest strikes. */
        HITS,
        MISSES,
        /** The number of the battle turn. */
        BATTLE_TURNS
    }

    /** The models that an amount is taken from. */
    public enum Whose {
        /** The affected model. This is the default for a characteristic or a rule. */
        MODEL,
        /** Its unit. This is the default for a count. */
        UNIT,
        /** The model that has the rule. */
        BEARER,
        /** The other unit's model that takes part. */
        OTHER_MODEL,
        OTHER,
        /** The enemies in its combat. */
        COMBAT,
        /** Its own side of the combat. */
        SIDE,
        /** Its side's models on the table, with itself. */
        FRIENDS,
        ENEMIES
    }

    public Amount {
        rule = rule == null ? null : PackLimits.name("rule", rule);
        mark = mark == null ? null : PackLimits.name("mark", mark);
        PackLimits.count("only", only, 0, PackLimits.SHORT_LIST);
        Stream.of(number, atLeast, atMost).filter(Objects::nonNull).forEach(Amount::requireModest);
        PackLimits.within("times", Objects.requireNonNullElse(times, 1), -MAX_FACTOR, MAX_FACTOR);
        PackLimits.within("within", within, 0, ArmyLimits.RANGE);
        long sources =
                Stream.of(stat, rule, mark, count).filter(Objects::nonNull).count();
        PackLimits.require(
                sources == 1
                        || (sources == 0
                                && only.isEmpty()
                                && Stream.of(of, less, times, atLeast, atMost).allMatch(Objects::isNull)),
                "an amount is a number, or has exactly one of stat, rule, mark and count");
        PackLimits.require(!now || stat != null, "now goes only with stat", "now");
        PackLimits.require(
                within == 0 || of == Whose.FRIENDS || of == Whose.ENEMIES,
                "within goes only with 'of: friends' and 'of: enemies'",
                "within");
        PackLimits.require(less == null || less.less == null, "what is taken away can have no less of its own", "less");
    }

    static void requireModest(int operand) {
        PackLimits.require(
                Math.abs((long) operand) <= ArmyLimits.STAT,
                "a modifier must be -" + ArmyLimits.STAT + " to " + ArmyLimits.STAT + ", not " + operand);
    }

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public static Amount parse(String number) {
        PackLimits.require(WHOLE.matcher(number).matches(), "expected a whole number, not '" + number + "'");
        return new Amount(
                Integer.parseInt(number), null, false, null, null, null, null, List.of(), 0, null, null, null, null);
    }

    /** Whether it is just its {@code number}. */
    public boolean isFixed() {
        return stat == null && rule == null && mark == null && count == null;
    }

    /** Whose it is, with the default filled in. */
    public Whose whose() {
        return of != null ? of : count == null ? Whose.MODEL : Whose.UNIT;
    }

    /** Itself, and what is taken from it. */
    public Stream<Amount> parts() {
        return Stream.concat(Stream.of(this), Stream.ofNullable(less));
    }

    /** Whether finding it means asking the rules for a characteristic. */
    public boolean asksRules() {
        return now && stat != null && Stat.CHANGEABLE.contains(stat);
    }
}
