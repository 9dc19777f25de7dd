/** A d20 character in play: its modifiers, checks, hit points and slots. */
@NullMarked
package dev.warptable.d20.sheet;

import org.jspecify.annotations.NullMarked;
