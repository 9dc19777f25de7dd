/** The ids and hashes by which things are stored. */
@NullMarked
package dev.warptable.server.store.id;

import org.jspecify.annotations.NullMarked;
