/** Checks and parses what clients send. */
@NullMarked
package dev.warptable.server.input;

import org.jspecify.annotations.NullMarked;
