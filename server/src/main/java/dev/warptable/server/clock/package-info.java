/** The arithmetic of clocks, pauses and absences. It reads no time and stores nothing. */
@NullMarked
package dev.warptable.server.clock;

import org.jspecify.annotations.NullMarked;
