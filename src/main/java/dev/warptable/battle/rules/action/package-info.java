/** What special rules let a player do in their own turn, where data alone would be contorted. */
@NullMarked
package dev.warptable.battle.rules.action;

import org.jspecify.annotations.NullMarked;
