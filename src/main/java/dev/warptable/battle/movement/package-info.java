/** Deployment, moves, Reserves, transports and falling back. */
@NullMarked
package dev.warptable.battle.movement;

import org.jspecify.annotations.NullMarked;
