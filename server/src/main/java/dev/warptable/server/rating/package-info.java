/** Glicko-2 ratings, and the ladders that keep them. */
@NullMarked
package dev.warptable.server.rating;

import org.jspecify.annotations.NullMarked;
