/** The characteristics of models and weapons, and how they are printed. */
@NullMarked
package dev.warptable.battle.army.stat;

import org.jspecify.annotations.NullMarked;
