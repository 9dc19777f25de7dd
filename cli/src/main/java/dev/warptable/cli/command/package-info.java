/** One class for each command, and what only commands use. */
@NullMarked
package dev.warptable.cli.command;

import org.jspecify.annotations.NullMarked;
