/** A battle as its rules see it: the cards that never change, and typed access to the entities that do. */
@NullMarked
package dev.warptable.battle.state;

import org.jspecify.annotations.NullMarked;
