/** A d20 turn: its actions, readied actions and mental controls. */
@NullMarked
package dev.warptable.d20.turn;

import org.jspecify.annotations.NullMarked;
