/** Using and resisting psychic powers. */
@NullMarked
package dev.warptable.d100.psychic;

import org.jspecify.annotations.NullMarked;
