/** The options that a seat is offered, and the check of what it answers. */
@NullMarked
package dev.warptable.engine.decision;

import org.jspecify.annotations.NullMarked;
