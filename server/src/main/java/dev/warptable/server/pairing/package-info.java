/** Who plays whom, and who stands where. Nothing here touches the store or a clock. */
@NullMarked
package dev.warptable.server.pairing;

import org.jspecify.annotations.NullMarked;
