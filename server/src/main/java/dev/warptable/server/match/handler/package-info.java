/** Checks and carries out each kind of request about a match. */
@NullMarked
package dev.warptable.server.match.handler;

import org.jspecify.annotations.NullMarked;
