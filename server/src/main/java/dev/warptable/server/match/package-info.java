/** Routes each request about a match to the event loop that hosts it. */
@NullMarked
package dev.warptable.server.match;

import org.jspecify.annotations.NullMarked;
