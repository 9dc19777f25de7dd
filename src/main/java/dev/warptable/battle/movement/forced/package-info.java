/** Moves that the rules steer model by model: falling back, and running at an enemy. */
@NullMarked
package dev.warptable.battle.movement.forced;

import org.jspecify.annotations.NullMarked;
