/** What changes during a battle: typed access to its entities, and the characteristics and positions that follow from them. */
@NullMarked
package dev.warptable.battle.state;

import org.jspecify.annotations.NullMarked;
