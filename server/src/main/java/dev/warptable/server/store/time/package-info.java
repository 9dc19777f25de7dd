/** The wall clock, and the uptime that players' clocks run on. */
@NullMarked
package dev.warptable.server.store.time;

import org.jspecify.annotations.NullMarked;
