/** Reports on an army for players and organisers: what is in it, and which of its rules play enforces. */
@NullMarked
package dev.warptable.battle.army.review;

import org.jspecify.annotations.NullMarked;
