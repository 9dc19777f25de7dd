/** The percentile role-playing ruleset, on the encounter layer. */
@NullMarked
package dev.warptable.d100;

import org.jspecify.annotations.NullMarked;
