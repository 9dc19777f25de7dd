/** Blessings, Curses, Nullify and Perils of the Warp. */
@NullMarked
package dev.warptable.battle.psychic;

import org.jspecify.annotations.NullMarked;
