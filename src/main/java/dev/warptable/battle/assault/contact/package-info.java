/** Moves that close with an enemy: charges, pile-ins and pursuits, as the rules or a player steer them. */
@NullMarked
package dev.warptable.battle.assault.contact;

import org.jspecify.annotations.NullMarked;
