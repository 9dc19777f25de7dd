/** Every match's entries, in the order in which they were played. */
@NullMarked
package dev.warptable.server.store.journal;

import org.jspecify.annotations.NullMarked;
