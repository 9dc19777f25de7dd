/** The requests that a client makes by itself at a remote match: entropy and forks. Internal to the SDK. */
@NullMarked
package dev.warptable.sdk.match;

import org.jspecify.annotations.NullMarked;
