/** The arithmetic of the d20 rules, with no match around it. */
@NullMarked
package dev.warptable.d20.check;

import org.jspecify.annotations.NullMarked;
