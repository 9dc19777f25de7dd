/** What organisers, judges and players may ask of a tournament, and the running of its rounds. */
@NullMarked
package dev.warptable.server.competition.tournament;

import org.jspecify.annotations.NullMarked;
