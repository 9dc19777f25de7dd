/** Casting, countering and nullifying, and what powers do. */
@NullMarked
package dev.warptable.d20.psychic;

import org.jspecify.annotations.NullMarked;
