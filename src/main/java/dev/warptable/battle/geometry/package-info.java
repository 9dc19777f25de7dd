/** Flat measurement, in hundredths of an inch. */
@NullMarked
package dev.warptable.battle.geometry;

import org.jspecify.annotations.NullMarked;
