/** What a timed match does by itself when a deadline comes. */
@NullMarked
package dev.warptable.server.match.timing;

import org.jspecify.annotations.NullMarked;
