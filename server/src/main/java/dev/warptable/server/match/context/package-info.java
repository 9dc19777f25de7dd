/** All that a handler can reach: its own match, and a narrow view of the server. */
@NullMarked
package dev.warptable.server.match.context;

import org.jspecify.annotations.NullMarked;
