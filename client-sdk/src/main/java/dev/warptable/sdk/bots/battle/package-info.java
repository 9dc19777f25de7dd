/** How the greedy and search bots play a battle. Lengths here are inches, and worth is in army points. */
@NullMarked
package dev.warptable.sdk.bots.battle;

import org.jspecify.annotations.NullMarked;
