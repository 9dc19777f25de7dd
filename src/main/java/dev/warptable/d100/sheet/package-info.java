/** Characters in play: their sheets, conditions, actions and sustained powers. */
@NullMarked
package dev.warptable.d100.sheet;

import org.jspecify.annotations.NullMarked;
