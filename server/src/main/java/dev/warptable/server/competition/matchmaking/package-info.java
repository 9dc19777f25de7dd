/** The queue, challenges and each player's agenda. */
@NullMarked
package dev.warptable.server.competition.matchmaking;

import org.jspecify.annotations.NullMarked;
