/** The points at which a special rule can change play. Procedures know these, and no rule. */
@NullMarked
package dev.warptable.battle.rules.hook;

import org.jspecify.annotations.NullMarked;
