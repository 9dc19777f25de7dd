/** What commands print, and their exit statuses. */
@NullMarked
package dev.warptable.cli.output;

import org.jspecify.annotations.NullMarked;
