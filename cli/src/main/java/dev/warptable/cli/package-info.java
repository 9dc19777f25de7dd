/** The commands of the one runnable jar. */
@NullMarked
package dev.warptable.cli;

import org.jspecify.annotations.NullMarked;
