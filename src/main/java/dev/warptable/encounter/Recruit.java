package dev.warptable.encounter;

/** A character that is ready to enter an encounter. */
public interface Recruit<C> {
    String name();

    /** Puts the sheet at {@code Figures.sheetId}, replacing any that is there, and adds what effects it brings. */
    void embody(C context, int figure);
}
