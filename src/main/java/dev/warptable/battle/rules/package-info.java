/** Asks the special rules in force what they make of a moment of play. */
@NullMarked
package dev.warptable.battle.rules;

import org.jspecify.annotations.NullMarked;
