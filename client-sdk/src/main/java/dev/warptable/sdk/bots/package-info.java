/** The bundled bots. */
@NullMarked
package dev.warptable.sdk.bots;

import org.jspecify.annotations.NullMarked;
