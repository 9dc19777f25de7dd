package dev.warptable.d20.check;

import dev.warptable.encounter.setup.NamedEnum;
import java.util.List;

/** A psyker class, with its slots. */
public enum Tradition implements NamedEnum {
    ARCANE(
            Stat.INTELLIGENCE,
            "31 42 421 432 4321 4332 44321 44332 444321 444332 4444321 4444332 44444321 44444332 "
                    + "444444321 444444332 4444444321 4444444332 4444444433 4444444444"),
    MYSTIC(
            Stat.WISDOM,
            "31 42 421 532 5321 5332 64321 64332 644321 644332 6544321 6544332 65544321 65544332 "
                    + "655544321 655544332 6555544321 6555544332 6555554433 6555554444"),
    INNATE(
            Stat.CHARISMA,
            "53 64 65 663 664 6653 6664 66653 66664 666653 666664 6666653 6666664 66666653 "
                    + "66666664 666666653 666666664 6666666653 6666666664 6666666666");

    public static final int MAX_CLASS_LEVEL = 20;
    public static final int MAX_POWER_LEVEL = 9;

    private final Stat key;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> rows;

    /** A row for each class level, and in it a digit for each power level from 0. */
    Tradition(Stat key, String table) {
        this.key = key;
        this.rows = List.of(table.split(" ", -1));
    }

    public Stat key() {
        return key;
    }

    public boolean prepares() {
        return this != INNATE;
    }

    /** Returns the class whose list of powers this one uses. Innate psykers draw on the arcane list. */
    public Tradition list() {
        return this == INNATE ? ARCANE : this;
    }

    public int slots(int classLevel, int powerLevel, int keyScore) {
        String row = rows.get(classLevel - 1);
        if (powerLevel >= row.length()) {
            return 0;
        }
        int spare = Stat.modifierOf(keyScore) - powerLevel;
        return row.charAt(powerLevel) - '0' + (powerLevel > 0 && spare >= 0 ? 1 + spare / 4 : 0);
    }

    public int highestSlot(int classLevel) {
        return rows.get(classLevel - 1).length() - 1;
    }

    public int lowestPsychicLevel(int powerLevel) {
        return powerLevel < 2 ? 1 : 2 * powerLevel - (prepares() ? 1 : 0);
    }
}
