package dev.warptable.battle.glossary;

import dev.warptable.battle.rules.entry.Amount;
import dev.warptable.content.Names;

/** Puts an amount into words, for an entry that has no text. */
final class AmountWording {
    private AmountWording() {}

    /** Such as "2", or "the printed WP of the model less the current WP of the other model (at least 0)". */
    static String of(Amount amount) {
        if (amount.isFixed()) {
            return Integer.toString(amount.number());
        }
        return measure(amount)
                + (amount.less() == null ? "" : " less " + of(amount.less()))
                + (amount.times() == null ? "" : ", times " + amount.times())
                + (amount.number() == 0 ? "" : ", with " + amount.number() + " added")
                + (amount.atLeast() == null ? "" : " (at least " + amount.atLeast() + ")")
                + (amount.atMost() == null ? "" : " (at most " + amount.atMost() + ")");
    }

    private static String measure(Amount amount) {
        String whose = whose(amount)
                + (amount.within() == 0 ? "" : " within " + amount.within() + "\"")
                + (amount.only().isEmpty() ? "" : ", counting a model that " + ConditionWording.models(amount.only()));
        if (amount.mark() != null) {
            return "the number of marks called " + amount.mark() + " on " + whose;
        } else if (amount.count() == null) {
            return (amount.stat() == null
                            ? "the X of the " + amount.rule()
                            : (amount.now() ? "the current " : "the printed ") + amount.stat())
                    + " of " + whose;
        }
        return switch (amount.count()) {
            case MODELS, UNITS, STATUSES -> "the number of " + Names.of(amount.count()) + " among " + whose;
            case FIGHT_WOUNDS -> "the wounds lost in this fight by " + whose;
            case OUTSIDE_SUPPORT -> "the Outside Support of " + whose;
            case HITS, MISSES -> "the " + Names.of(amount.count()) + " in the latest strikes of " + whose;
            case BATTLE_TURNS -> "the number of the battle turn";
        };
    }

    private static String whose(Amount amount) {
        return switch (amount.whose()) {
            case MODEL, UNIT, BEARER, OTHER_MODEL -> "the " + Names.of(amount.whose());
            case OTHER -> "the other unit";
            case COMBAT -> "the enemies in its combat";
            case SIDE -> "its side of the combat";
            case FRIENDS, ENEMIES -> "its " + Names.of(amount.whose()) + " on the table";
        };
    }
}
