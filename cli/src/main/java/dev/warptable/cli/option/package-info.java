/** Groups of options that commands share, and the settings file. */
@NullMarked
package dev.warptable.cli.option;

import org.jspecify.annotations.NullMarked;
