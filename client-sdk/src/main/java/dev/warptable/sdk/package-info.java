/** The Java client: start from {@link dev.warptable.sdk.WarptableClient} or {@link dev.warptable.sdk.LocalMatch}. */
@NullMarked
package dev.warptable.sdk;

import org.jspecify.annotations.NullMarked;
