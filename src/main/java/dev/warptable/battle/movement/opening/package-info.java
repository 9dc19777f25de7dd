/** What the players settle before they deploy, and who takes the first turn. */
@NullMarked
package dev.warptable.battle.movement.opening;

import org.jspecify.annotations.NullMarked;
