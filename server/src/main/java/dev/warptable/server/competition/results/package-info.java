/** What a result writes to its tournament and to the ladders. */
@NullMarked
package dev.warptable.server.competition.results;

import org.jspecify.annotations.NullMarked;
