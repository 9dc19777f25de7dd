/** What an attack does on average, by the same tests that the dice are rolled against. */
@NullMarked
package dev.warptable.battle.estimate;

import org.jspecify.annotations.NullMarked;
