/** The JSON API: HTTP routes to the requests that a socket can also make, and their description in OpenAPI. */
@NullMarked
package dev.warptable.server.api;

import org.jspecify.annotations.NullMarked;
