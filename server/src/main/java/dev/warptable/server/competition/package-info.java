/** The one door to tournaments and matchmaking, and the timer behind them. */
@NullMarked
package dev.warptable.server.competition;

import org.jspecify.annotations.NullMarked;
