package dev.warptable.server.match;

import dev.warptable.engine.state.Audience;
import dev.warptable.server.store.Player;
import dev.warptable.server.store.records.MatchRecord;

/**
 * Where someone sees a match from.
 *
 * @param seat or {@link Audience#SPECTATOR}
 * @param delayed whether they are kept behind the play
 */
record Viewer(int seat, boolean delayed) {
    static Viewer of(MatchRecord record, Player player) {
        int seat = MatchInfos.viewer(record, player.id());
        return new Viewer(
                seat,
                seat == Audience.SPECTATOR
                        && record.getTerms().getSpectatorDelaySeconds() > 0
                        && !Access.mayJudge(record, player));
    }

    boolean isSpectator() {
        return seat == Audience.SPECTATOR;
    }
}
