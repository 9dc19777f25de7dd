/** From hits to casualties: wound rolls, allocation, saves and removal. */
@NullMarked
package dev.warptable.battle.harm;

import org.jspecify.annotations.NullMarked;
