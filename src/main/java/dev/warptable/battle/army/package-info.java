/** Armies as a match receives them: units, models, weapons and their special rules. */
@NullMarked
package dev.warptable.battle.army;

import org.jspecify.annotations.NullMarked;
