/** The vocabulary in which packs write special rules and the effects of powers. */
@NullMarked
package dev.warptable.battle.rules.entry;

import org.jspecify.annotations.NullMarked;
