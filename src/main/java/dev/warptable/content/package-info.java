/** Reads packs and dice expressions for any ruleset. */
@NullMarked
package dev.warptable.content;

import org.jspecify.annotations.NullMarked;
