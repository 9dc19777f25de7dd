/** What each rule, power and status does, in words that come from the entry that enforces it. */
@NullMarked
package dev.warptable.battle.glossary;

import org.jspecify.annotations.NullMarked;
