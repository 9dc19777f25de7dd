/** A client's TCP or WebSocket connection, from its frames to its session. */
@NullMarked
package dev.warptable.server.net.socket;

import org.jspecify.annotations.NullMarked;
