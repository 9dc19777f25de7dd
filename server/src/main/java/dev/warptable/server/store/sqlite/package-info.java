/** The data folder and what is particular to SQLite. */
@NullMarked
package dev.warptable.server.store.sqlite;

import org.jspecify.annotations.NullMarked;
