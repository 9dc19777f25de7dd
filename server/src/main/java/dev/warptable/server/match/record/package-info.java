/** What a match's stored record says: its seats, who may see and judge it, its dice keys and its content. */
@NullMarked
package dev.warptable.server.match.record;

import org.jspecify.annotations.NullMarked;
