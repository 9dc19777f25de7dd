/** The page, the health checks, and the way in to the API and to a WebSocket. */
@NullMarked
package dev.warptable.server.net.http;

import org.jspecify.annotations.NullMarked;
