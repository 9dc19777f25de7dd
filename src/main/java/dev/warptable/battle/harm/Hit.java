package dev.warptable.battle.harm;

/** A hit, with what its natural die earned it. */
public record Hit(boolean critical, boolean rending, boolean precise) {
    public static final Hit PLAIN = new Hit(false, false, false);

    boolean woundsAutomatically() {
        return critical || rending;
    }
}
