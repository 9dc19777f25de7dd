/** Counts a decision's time down on this process's clock. Internal to the SDK. */
@NullMarked
package dev.warptable.sdk.clock;

import org.jspecify.annotations.NullMarked;
