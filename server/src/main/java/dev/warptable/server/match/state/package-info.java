/** A match in memory, which changes only after a commit. */
@NullMarked
package dev.warptable.server.match.state;

import org.jspecify.annotations.NullMarked;
