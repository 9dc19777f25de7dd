package dev.warptable.encounter;

import java.util.function.ObjIntConsumer;

/**
 * A character that is ready to enter an encounter.
 *
 * @param writeSheet gives the figure with that id this character's sheet; see {@link CharacterFormat.SheetWriter}
 */
public record ReadyCharacter<C>(String name, ObjIntConsumer<C> writeSheet) {}
