/** The table: who sees whom, and where models may stand and pass. */
@NullMarked
package dev.warptable.battle.field;

import org.jspecify.annotations.NullMarked;
