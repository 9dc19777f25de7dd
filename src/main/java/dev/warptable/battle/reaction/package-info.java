/** Windows for powers and reactions, and what every reaction requires. */
@NullMarked
package dev.warptable.battle.reaction;

import org.jspecify.annotations.NullMarked;
