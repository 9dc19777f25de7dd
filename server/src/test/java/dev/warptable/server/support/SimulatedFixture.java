package dev.warptable.server.support;

import static dev.warptable.server.support.Requests.createMatch;
import static dev.warptable.server.support.Requests.join;
import static dev.warptable.server.support.Requests.play;
import static dev.warptable.server.support.Requests.watch;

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
public abstract class SimulatedFixture {
    public final ObservedWager rules = new ObservedWager();
    public final SimulatedHost.Line[] seats = new SimulatedHost.Line[3];
    public Limits limits = Limits.DEFAULT;
    public SimulatedHost host;
    public String id;

    @AfterEach
    public void stop() throws SQLException {
        host.close();
    }

    public void begin(Terms.Builder terms) throws Exception {
        host = new SimulatedHost(1, limits, List.of(rules));
        Arrays.setAll(seats, seat -> host.connect(seat + 1));
        id = seats[0].ask(createMatch(terms)).getMatch().getMatchId();
        seats[1].ask(join(id));
        seats[2].ask(join(id));
    }

    public MatchInfo comeBack(int seat) {
        seats[seat] = host.connect(seat + 1);
        return seats[seat].ask(watch(id, 0)).getMatch();
    }

    /** Takes the default for whoever must decide. */
    public ServerMessage answer() {
        SimulatedHost.Line decider =
                seats[seats[0].last().getStep().getDecision().getSeat()];
        Decision decision = decider.last().getStep().getDecision();
        return decider.ask(
                play(id, Commands.answer(decision, decision.getOptions(0).getId())));
    }

    /** Of the stored match, by a spectator who leaves again. */
    public Update snapshot() {
        SimulatedHost.Line spectator = host.connect(99);
        spectator.ask(watch(id, 0));
        spectator.drop();
        return spectator.last();
    }
}
