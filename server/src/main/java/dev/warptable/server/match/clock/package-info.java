/** The arithmetic of time controls. */
@NullMarked
package dev.warptable.server.match.clock;

import org.jspecify.annotations.NullMarked;
