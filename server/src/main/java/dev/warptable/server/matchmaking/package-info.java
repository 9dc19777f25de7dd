/** Games outside tournaments: the queue, challenges, each player's agenda and the ladders. */
@NullMarked
package dev.warptable.server.matchmaking;

import org.jspecify.annotations.NullMarked;
