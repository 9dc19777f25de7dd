/** What a battle tells people: its events in words, and the answers to queries. */
@NullMarked
package dev.warptable.battle.report;

import org.jspecify.annotations.NullMarked;
