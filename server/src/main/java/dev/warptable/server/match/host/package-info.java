/** Keeps matches in memory, each on one event loop, and gives each its requests one at a time. */
@NullMarked
package dev.warptable.server.match.host;

import org.jspecify.annotations.NullMarked;
