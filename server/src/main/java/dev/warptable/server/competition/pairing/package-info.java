/** Pairs a round and ranks the field. It is pure arithmetic. */
@NullMarked
package dev.warptable.server.competition.pairing;

import org.jspecify.annotations.NullMarked;
