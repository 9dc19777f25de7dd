/** Creates a match and fills its seats, until it begins. */
@NullMarked
package dev.warptable.server.match.seating;

import org.jspecify.annotations.NullMarked;
