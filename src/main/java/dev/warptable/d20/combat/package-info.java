/** Movement on squares, attacks and attacks of opportunity. */
@NullMarked
package dev.warptable.d20.combat;

import org.jspecify.annotations.NullMarked;
