package dev.warptable.sdk;

import dev.warptable.engine.flow.Referee;
import dev.warptable.engine.state.MatchState;
import dev.warptable.proto.Query;
import dev.warptable.proto.Report;
import dev.warptable.proto.Setup;
import dev.warptable.sdk.clock.Deadline;
import java.time.Duration;
import java.util.Optional;

/** A decision of a match whose state is in this process. */
record LocalSituation(Setup setup, Referee referee, MatchState state, MatchView view, Optional<Deadline> deadline)
        implements Situation {
    @Override
    public Optional<Duration> timeLeft() {
        return deadline.map(Deadline::left);
    }

    @Override
    public LocalMatch fork(long seed) {
        return LocalMatch.ahead(setup, referee, referee.fork(state, view.seat()), seed);
    }

    @Override
    public Report ask(Query query) {
        return referee.query(state, view.seat(), query);
    }
}
