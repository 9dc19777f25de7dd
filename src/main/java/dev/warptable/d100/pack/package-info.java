/** The content of the d100 ruleset as its files give it: powers, tables, conditions, weapons and characters. */
@NullMarked
package dev.warptable.d100.pack;

import org.jspecify.annotations.NullMarked;
