package dev.warptable.server;

import static dev.warptable.server.Requests.createMatch;
import static dev.warptable.server.Requests.join;
import static dev.warptable.server.Requests.play;
import static dev.warptable.server.Requests.watch;

import dev.warptable.engine.Commands;
import dev.warptable.proto.Decision;
import dev.warptable.proto.MatchInfo;
import dev.warptable.proto.ServerMessage;
import dev.warptable.proto.Terms;
import dev.warptable.proto.Update;
import dev.warptable.server.limits.Limits;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterEach;

/** One wager on a host whose time the test moves. */
abstract class SimulatedFixture {
    final ObservedWager rules = new ObservedWager();
    final SimulatedHost.Line[] seats = new SimulatedHost.Line[3];
    Limits limits = Limits.DEFAULT;
    SimulatedHost host;
    String id;

    @AfterEach
    void stop() throws SQLException {
        host.close();
    }

    void begin(Terms.Builder terms) throws Exception {
        host = new SimulatedHost(1, limits, List.of(rules));
        Arrays.setAll(seats, seat -> host.connect(seat + 1));
        id = seats[0].ask(createMatch(terms)).getMatch().getMatchId();
        seats[1].ask(join(id));
        seats[2].ask(join(id));
    }

    MatchInfo comeBack(int seat) {
        seats[seat] = host.connect(seat + 1);
        return seats[seat].ask(watch(id, 0)).getMatch();
    }

    /** Takes the default for whoever must decide. */
    ServerMessage answer() {
        SimulatedHost.Line decider =
                seats[seats[0].last().getStep().getDecision().getSeat()];
        Decision decision = decider.last().getStep().getDecision();
        return decider.ask(
                play(id, Commands.answer(decision, decision.getOptions(0).getId())));
    }

    /** Of the stored match, by a spectator who leaves again. */
    Update snapshot() {
        SimulatedHost.Line spectator = host.connect(99);
        spectator.ask(watch(id, 0));
        spectator.drop();
        return spectator.last();
    }
}
