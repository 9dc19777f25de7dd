/** What role-playing rulesets share: a game master, initiative and rounds. It knows no ruleset. */
@NullMarked
package dev.warptable.encounter;

import org.jspecify.annotations.NullMarked;
