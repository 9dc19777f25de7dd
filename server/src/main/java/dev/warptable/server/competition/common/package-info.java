/** What tournaments and matchmaking share: their way to the store and to matches, retries, long polls and timers. */
@NullMarked
package dev.warptable.server.competition.common;

import org.jspecify.annotations.NullMarked;
