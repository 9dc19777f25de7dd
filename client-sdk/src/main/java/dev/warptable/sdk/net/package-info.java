/** Addresses, threads and sockets. */
@NullMarked
package dev.warptable.sdk.net;

import org.jspecify.annotations.NullMarked;
