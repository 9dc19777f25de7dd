/** Reads army files, and imports the rosters that New Recruit and BattleScribe export. */
@NullMarked
package dev.warptable.battle.roster;

import org.jspecify.annotations.NullMarked;
