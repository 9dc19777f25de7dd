/** Statements, savepoints, checksums and migrations, for both kinds of database. */
@NullMarked
package dev.warptable.server.store.sql;

import org.jspecify.annotations.NullMarked;
