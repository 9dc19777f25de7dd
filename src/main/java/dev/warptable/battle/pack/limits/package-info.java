/** The limits on a pack's values. */
@NullMarked
package dev.warptable.battle.pack.limits;

import org.jspecify.annotations.NullMarked;
