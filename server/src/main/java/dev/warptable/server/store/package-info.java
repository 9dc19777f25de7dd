/** The database's one writer, which runs jobs in shared transactions. */
@NullMarked
package dev.warptable.server.store;

import org.jspecify.annotations.NullMarked;
