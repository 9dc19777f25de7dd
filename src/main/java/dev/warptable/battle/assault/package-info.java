/** The Assault phase: charges, fights and their aftermath. */
@NullMarked
package dev.warptable.battle.assault;

import org.jspecify.annotations.NullMarked;
