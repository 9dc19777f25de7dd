/** A match's entities and stack between commands, the draft that one command edits, and what each viewer may see. */
@NullMarked
package dev.warptable.engine.state;

import org.jspecify.annotations.NullMarked;
