/** A character's turn and Reaction: attacks, moves, Evasion and Fate. */
@NullMarked
package dev.warptable.d100.turn;

import org.jspecify.annotations.NullMarked;
