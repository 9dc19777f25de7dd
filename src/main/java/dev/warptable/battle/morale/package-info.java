/** Checks on two dice, and the four statuses. */
@NullMarked
package dev.warptable.battle.morale;

import org.jspecify.annotations.NullMarked;
