/** Special rules made ready for play: each with its X filled in, and its clauses sorted by hook. */
@NullMarked
package dev.warptable.battle.rules.bound;

import org.jspecify.annotations.NullMarked;
