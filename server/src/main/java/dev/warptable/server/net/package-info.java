/** Sockets, framings and HTTP. */
@NullMarked
package dev.warptable.server.net;

import org.jspecify.annotations.NullMarked;
