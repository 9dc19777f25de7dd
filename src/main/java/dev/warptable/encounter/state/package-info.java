/** One command's view of an encounter: its figures, their effects, dice and events. */
@NullMarked
package dev.warptable.encounter.state;

import org.jspecify.annotations.NullMarked;
