/** The shape of a whole battle: laying the table, the turn sequence, and who wins. */
@NullMarked
package dev.warptable.battle.turn;

import org.jspecify.annotations.NullMarked;
