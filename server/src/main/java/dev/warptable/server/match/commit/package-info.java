/** Stores a change to a match, and only then shows it. */
@NullMarked
package dev.warptable.server.match.commit;

import org.jspecify.annotations.NullMarked;
