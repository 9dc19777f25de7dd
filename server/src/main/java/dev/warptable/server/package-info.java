/** Starts and stops a server. */
@NullMarked
package dev.warptable.server;

import org.jspecify.annotations.NullMarked;
