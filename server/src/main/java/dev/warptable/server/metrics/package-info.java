/** The names and buckets of meters. */
@NullMarked
package dev.warptable.server.metrics;

import org.jspecify.annotations.NullMarked;
