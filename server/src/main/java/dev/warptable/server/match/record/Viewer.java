package dev.warptable.server.match.record;

import dev.warptable.engine.state.Audience;
import dev.warptable.server.store.records.MatchRecord;
import dev.warptable.server.store.table.Player;

/**
 * Where someone sees a match from.
 *
 * @param seat or {@link Audience#SPECTATOR}
 * @param delayed whether they are kept behind the play
 */
public record Viewer(int seat, boolean delayed) {
    public static Viewer of(MatchRecord record, Player player) {
        int seat = Seats.of(record, player.id());
        return new Viewer(
                seat,
                seat == Audience.SPECTATOR
                        && record.getTerms().getSpectatorDelaySeconds() > 0
                        && !Access.mayJudge(record, player));
    }

    public boolean isSpectator() {
        return seat == Audience.SPECTATOR;
    }
}
