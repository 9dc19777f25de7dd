/** Checks a server's dice against what it committed to: as a client saw them, and in a record. */
@NullMarked
package dev.warptable.sdk.check;

import org.jspecify.annotations.NullMarked;
