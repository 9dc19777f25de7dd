/** The bounds on what clients can make a server hold or do. */
@NullMarked
package dev.warptable.server.limits;

import org.jspecify.annotations.NullMarked;
