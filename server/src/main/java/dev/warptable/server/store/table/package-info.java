/** One class for each table or small group of tables, with its SQL. */
@NullMarked
package dev.warptable.server.store.table;

import org.jspecify.annotations.NullMarked;
