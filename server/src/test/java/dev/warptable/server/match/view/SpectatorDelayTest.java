package dev.warptable.server.match.view;

import static dev.warptable.engine.Commands.CONCEDE;
import static dev.warptable.server.support.Requests.inquire;
import static dev.warptable.server.support.Requests.play;
import static dev.warptable.server.support.Requests.watch;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.proto.Report;
import dev.warptable.proto.Role;
import dev.warptable.proto.Terms;
import dev.warptable.proto.Update;
import dev.warptable.server.support.SimulatedFixture;
import dev.warptable.server.support.SimulatedHost;
import java.util.List;
import org.junit.jupiter.api.Test;

class SpectatorDelayTest extends SimulatedFixture {
    private SimulatedHost.Line spectator(int after, Role... roles) {
        SimulatedHost.Line line = host.connect(9, roles);
        line.ask(watch(id, after));
        return line;
    }

    @Test
    void aSpectatorStaysBehindLiveOnResumeInQueriesAndAfterARestart() throws Exception {
        begin(Terms.newBuilder().setSpectatorDelaySeconds(30));
        SimulatedHost.Line live = spectator(0);
        Report before = live.ask(inquire(id, "tallies")).getReport();
        answer();
        host.pass(20);
        answer();
        assertThat(live.last().getSequence()).isEqualTo(1);
        assertThat(live.ask(inquire(id, "tallies")).getReport()).isEqualTo(before);
        assertThat(spectator(0, Role.ROLE_JUDGE).last().getSequence()).isEqualTo(3);
        host.pass(12);
        assertThat(live.updates()).extracting(Update::getSequence).containsExactly(1, 2);
        host.crash(0);
        for (int after : List.of(0, 1, 2, 3)) {
            assertThat(spectator(after).updates())
                    .extracting(Update::getSequence)
                    .containsExactly(2);
        }
    }

    @Test
    void theEndOfTheMatchCatchesEveryoneUp() throws Exception {
        begin(Terms.newBuilder().setSpectatorDelaySeconds(3600));
        SimulatedHost.Line live = spectator(0);
        answer();
        seats[0].ask(play(id, CONCEDE));
        seats[1].ask(play(id, CONCEDE));
        assertThat(live.updates()).extracting(Update::getSequence).containsExactly(1, 2, 3, 4);
    }
}
