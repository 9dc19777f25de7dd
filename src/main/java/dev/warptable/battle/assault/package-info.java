/** The Assault phase: charges, challenges, fights and their aftermath. */
@NullMarked
package dev.warptable.battle.assault;

import org.jspecify.annotations.NullMarked;
