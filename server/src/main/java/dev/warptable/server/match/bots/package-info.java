/** The server's own bots in a match. */
@NullMarked
package dev.warptable.server.match.bots;

import org.jspecify.annotations.NullMarked;
