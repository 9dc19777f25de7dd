/** Opens the server's ports. */
@NullMarked
package dev.warptable.server.net;

import org.jspecify.annotations.NullMarked;
