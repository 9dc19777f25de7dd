/** What sockets and HTTP share: addresses, counts of connections, and the memory for messages on their way in. */
@NullMarked
package dev.warptable.server.net.connection;

import org.jspecify.annotations.NullMarked;
