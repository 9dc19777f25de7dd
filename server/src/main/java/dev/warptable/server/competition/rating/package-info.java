/** Glicko-2, and the ladders that use it. */
@NullMarked
package dev.warptable.server.competition.rating;

import org.jspecify.annotations.NullMarked;
