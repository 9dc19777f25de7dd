/** Keeps a client connected, and matches replies to requests across reconnections. Internal to the SDK. */
@NullMarked
package dev.warptable.sdk.connection;

import org.jspecify.annotations.NullMarked;
