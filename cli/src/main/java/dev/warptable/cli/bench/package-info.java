/** The load generator. */
@NullMarked
package dev.warptable.cli.bench;

import org.jspecify.annotations.NullMarked;
