package dev.warptable.battle.rules.entry;

import dev.warptable.battle.army.ArmyLimits;
import dev.warptable.battle.army.SpecialRule;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.army.stat.StatText;
import dev.warptable.battle.army.stat.WeaponStat;
import dev.warptable.battle.rules.hook.Quantity;
import dev.warptable.content.Names;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What stands between a special rule's brackets, as its X. */
public enum ArgumentKind {
    NUMBER("2"),
    /** What a die must show, so that less is better. */
    FACE("4+"),
    /** A number of which less is better. */
    LIMIT("9"),
    /** A number, or a dash for none. */
    PENALTY("1"),
    /** A number, or a roll such as D3+1. */
    DICE("D3"),
    WEAPON_STAT("D"),
    MODEL_STAT("T"),
    /** A characteristic of the weapon or, failing that, of the model. */
    STAT("S"),
    STATUS("Pinned"),
    /** A trait, type, sub-type or rule, or a {@link NameList} of them. */
    NAME("Infantry");

    private static final Pattern ROLL = Pattern.compile("(?i)[1-9]|[12]?D[36](\\+[1-6])?");

    /** A list builder writes a number that a rule has halved in this way. */
    private static final Pattern HALF = Pattern.compile("\\d{1,3}\\.5\\*?");

    private final String example;

    ArgumentKind(String example) {
        this.example = example;
    }

    /** An argument of this kind. */
    public String example() {
        return example;
    }

    /** Whether two variants of the rule differ in strength, so that only the stronger counts. */
    public boolean isNumeric() {
        return this == NUMBER || this == FACE || this == LIMIT || this == PENALTY;
    }

    /** Whether X is a characteristic that no attack uses, so that a rule of weapons stays with the model instead. */
    public boolean isApartFromAttacks(SpecialRule rule) {
        return this == STAT && WEAPON_STAT.valueIn(rule) == null && Stat.changeable(rule.argument()) != Stat.WS;
    }

    /** What X stands for in the rule's clauses, or null if the argument is not of this kind. */
    public @Nullable String valueIn(SpecialRule rule) {
        String argument = rule.argument();
        return switch (this) {
            case NUMBER, FACE, LIMIT, PENALTY ->
                (StatText.isNumber(argument)
                                        || (this == NUMBER
                                                && HALF.matcher(argument).matches())
                                        || (this == PENALTY && StatText.isNone(argument)))
                                && rule.x() <= ArmyLimits.STAT
                        ? Integer.toString(rule.x())
                        : null;
            case DICE -> ROLL.matcher(argument).matches() ? argument : null;
            case WEAPON_STAT -> {
                WeaponStat stat = WeaponStat.named(argument);
                yield stat == null ? null : Quantity.of(stat).name();
            }
            case MODEL_STAT -> {
                Stat stat = Stat.changeable(argument);
                yield stat == null ? null : stat.name();
            }
            case STAT -> {
                String ofWeapon = WEAPON_STAT.valueIn(rule);
                yield ofWeapon != null ? ofWeapon : MODEL_STAT.valueIn(rule);
            }
            case STATUS ->
                Names.among(argument, List.of("Pinned", "Suppressed", "Stunned")) ? Names.key(argument) : null;
            case NAME -> NameList.read(argument);
        };
    }
}
