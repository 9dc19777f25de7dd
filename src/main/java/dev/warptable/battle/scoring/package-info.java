/** Holding objective markers, and victory points. */
@NullMarked
package dev.warptable.battle.scoring;

import org.jspecify.annotations.NullMarked;
