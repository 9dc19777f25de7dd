/** Challenges: who duels, their Gambits, the Focus roll, their strikes and what the winner scores. */
@NullMarked
package dev.warptable.battle.challenge;

import org.jspecify.annotations.NullMarked;
