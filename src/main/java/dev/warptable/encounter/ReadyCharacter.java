package dev.warptable.encounter;

import java.util.function.ObjIntConsumer;

/**
 * A character that is ready to enter an encounter.
 *
 * @param embodiment puts the sheet of a figure at {@code Figures.sheetId}, replacing any that is there, and adds what
 *     effects it brings
 */
public record ReadyCharacter<C>(String name, ObjIntConsumer<C> embodiment) {}
