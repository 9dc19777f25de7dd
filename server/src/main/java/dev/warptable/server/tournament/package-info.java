/** Hosted tournaments: what organisers, judges and players may ask, and the work that the server does by itself. */
@NullMarked
package dev.warptable.server.tournament;

import org.jspecify.annotations.NullMarked;
