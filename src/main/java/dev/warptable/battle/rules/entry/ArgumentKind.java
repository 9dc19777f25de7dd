package dev.warptable.battle.rules.entry;

import dev.warptable.battle.army.ArmyLimits;
import dev.warptable.battle.army.SpecialRule;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.army.stat.StatText;
import dev.warptable.battle.army.stat.WeaponStat;
import dev.warptable.battle.rules.hook.Quantity;
import dev.warptable.content.Names;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What stands between a special rule's brackets, as its X. */
public enum ArgumentKind {
    NUMBER("2"),
    /** What a die must show, so that less is better. */
    FACE("4+"),
    /** A number, or a dash for none. */
    PENALTY("1"),
    WEAPON_STAT("D"),
    MODEL_STAT("T"),
    STATUS("Pinned"),
    /** A trait, type, sub-type or rule. */
    NAME("Infantry");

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
        return this == NUMBER || this == FACE || this == PENALTY;
    }

    /** What X stands for in the rule's clauses, or null if the argument is not of this kind. */
    public @Nullable String valueIn(SpecialRule rule) {
        String argument = rule.argument();
        return switch (this) {
            case NUMBER, FACE, PENALTY ->
                (StatText.isNumber(argument) || (this == PENALTY && StatText.isNone(argument)))
                                && rule.x() <= ArmyLimits.STAT
                        ? Integer.toString(rule.x())
                        : null;
            case WEAPON_STAT -> {
                WeaponStat stat = WeaponStat.named(argument);
                yield stat == null ? null : Quantity.of(stat).name();
            }
            case MODEL_STAT -> {
                Stat stat = Stat.changeable(argument);
                yield stat == null ? null : stat.name();
            }
            case STATUS ->
                Names.among(argument, List.of("Pinned", "Suppressed", "Stunned")) ? Names.key(argument) : null;
            case NAME -> Names.key(argument).isEmpty() || Names.same(argument, "X") ? null : Names.key(argument);
        };
    }
}
