package dev.warptable.d20.check;

/** The difficulty classes, and what passes them. */
public final class DifficultyClasses {
    public static final int DIE = 20;

    private DifficultyClasses() {}

    public static int injury(int damage, int powerLevel) {
        return 10 + damage + powerLevel;
    }

    public static int defensive(int powerLevel) {
        return 15 + powerLevel;
    }

    public static int identify(int powerLevel) {
        return 15 + powerLevel;
    }

    public static int nullify(int psychicLevel) {
        return 11 + psychicLevel;
    }

    /** Attacks and saves always fail on a 1 and pass on a 20. Other checks go by the total alone. */
    public static boolean passes(int face, int bonus, int dc, boolean naturals) {
        return (naturals && (face == 1 || face == DIE)) ? face == DIE : face + bonus >= dc;
    }
}
