/** Backs up, restores and moves a whole store. */
@NullMarked
package dev.warptable.server.store.backup;

import org.jspecify.annotations.NullMarked;
