/** Carries requests to the server that owns their match, and its messages back. */
@NullMarked
package dev.warptable.server.cluster;

import org.jspecify.annotations.NullMarked;
