/** What never changes during a battle: a card for each unit, model, weapon and power, built once from the armies. */
@NullMarked
package dev.warptable.battle.card;

import org.jspecify.annotations.NullMarked;
