/** Shooting attacks, from choosing a target to removing casualties, and Return Fire. */
@NullMarked
package dev.warptable.battle.shooting;

import org.jspecify.annotations.NullMarked;
