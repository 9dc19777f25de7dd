/** The database, its one writer and the journal. */
@NullMarked
package dev.warptable.server.store;

import org.jspecify.annotations.NullMarked;
