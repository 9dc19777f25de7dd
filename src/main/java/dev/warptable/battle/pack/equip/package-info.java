/** What a rulebook gives each model of an army, by its names and the army's choices. */
@NullMarked
package dev.warptable.battle.pack.equip;

import org.jspecify.annotations.NullMarked;
