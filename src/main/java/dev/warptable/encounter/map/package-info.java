/** The map of an encounter: distances, walls, sight and paths. */
@NullMarked
package dev.warptable.encounter.map;

import org.jspecify.annotations.NullMarked;
