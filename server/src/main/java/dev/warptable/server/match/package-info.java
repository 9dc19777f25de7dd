/** Hosts each match on one event loop, and shows nothing that is not stored. */
@NullMarked
package dev.warptable.server.match;

import org.jspecify.annotations.NullMarked;
