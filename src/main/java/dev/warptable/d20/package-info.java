/** The d20 role-playing ruleset. */
@NullMarked
package dev.warptable.d20;

import org.jspecify.annotations.NullMarked;
