package dev.warptable.server.match.timing;

import static dev.warptable.proto.RefusalCode.REFUSAL_CODE_HALTED;
import static dev.warptable.proto.RefusalCode.REFUSAL_CODE_OUT_OF_TURN;
import static dev.warptable.server.support.Requests.REROLL;
import static dev.warptable.server.support.Requests.createMatch;
import static dev.warptable.server.support.Requests.pause;
import static dev.warptable.server.support.Requests.play;
import static dev.warptable.server.support.Requests.timed;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.engine.Commands;
import dev.warptable.proto.ClientMessage;
import dev.warptable.proto.Event;
import dev.warptable.proto.RefusalCode;
import dev.warptable.proto.ServerMessage;
import dev.warptable.proto.Terms;
import dev.warptable.server.limits.Limit;
import dev.warptable.server.support.SimulatedFixture;
import dev.warptable.server.support.SimulatedHost;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** No player pays for the time that the server, or another client, has taken. */
class StallTest extends SimulatedFixture {
    private boolean hasTimedOut() {
        return seats[2].updates().stream()
                .flatMap(update -> update.getStep().getEventsList().stream())
                .anyMatch(Event::hasTimedOut);
    }

    private ClientMessage.Builder stake() {
        return play(id, Commands.answer(seats[0].last().getStep().getDecision(), "stake"));
    }

    /** The store goes on committing, so the uptime runs. */
    private void holdTheLoop(int seconds) {
        for (int half = 0; half < 2 * seconds; half++) {
            host.advance(500);
            host.services.store().step();
        }
    }

    @Test
    void anAnswerThatWaitedForAHeldUpLoopIsInTimeAndTheBankIsWhole() throws Exception {
        begin(timed(3, 2, 10, 0));
        host.pass(1);
        holdTheLoop(15);
        ServerMessage reply = seats[0].ask(stake());
        assertThat(hasTimedOut()).isFalse();
        assertThat(reply.getUpdate().getClocks().getBankMillis(0)).isEqualTo(3000);
    }

    @Test
    void aStallIsGivenBackOnceAlsoToAMatchThatIsNotInMemory() throws Exception {
        limits = limits.with(Limit.IDLE_MATCH_MILLIS, 500);
        begin(timed(0, 10, 600, 0));
        Stream.of(seats).forEach(SimulatedHost.Line::drop);
        host.pass(4);
        assertThat(host.resident()).isZero();
        holdTheLoop(15);
        host.pass(5.5);
        assertThat(snapshot().getSequence()).isEqualTo(1);
        host.pass(0.6);
        assertThat(snapshot().getSequence()).isEqualTo(2);
    }

    @Test
    void aSlowTransactionIsNotCharged() throws Exception {
        begin(timed(0, 1, 10, 0));
        var unused = host.services.store().lane(Runnable::run, 1).write(database -> host.advance(1500));
        host.settle();
        host.pass(0.5);
        assertThat(hasTimedOut()).isFalse();
        host.pass(0.5);
        assertThat(hasTimedOut()).isTrue();
    }

    @Test
    void theDecidingSeatGetsPastAQueueThatOthersHaveFilled() throws Exception {
        limits = limits.with(Limit.MATCH_QUEUE, 50);
        begin(timed(0, 2, 10, 0));
        for (int count = 0; count < 60; count++) {
            seats[1].submit(play(id, REROLL));
        }
        var stake = stake();
        seats[0].submit(stake);
        host.pass(3);
        assertThat(hasTimedOut()).isFalse();
        assertThat(seats[0].unread)
                .anyMatch(reply -> reply.getRequestId() == stake.getRequestId() && reply.hasUpdate());
    }

    @Test
    void aSeatCannotFillTheJournalToStopTheClocks() throws Exception {
        limits = limits.with(Limit.JOURNAL_BYTES, 40_000);
        begin(timed(0, 5, 5, 0));
        for (int count = 0; count < 300; count++) {
            seats[0].ask(play(id, REROLL));
            seats[1].ask(pause(id, 60 + count));
        }
        assertThat(seats[0].ask(play(id, REROLL)).getRefusal().getMessage()).contains("your share");
        assertThat(seats[1].ask(pause(id, 30)).getRefusal().getMessage()).contains("your share");
        assertThat(seats[2].ask(play(id, REROLL)).hasUpdate()).isTrue();
        assertThat(answer().hasUpdate()).isTrue();
        host.pass(5.2);
        assertThat(hasTimedOut()).isTrue();
    }

    @Test
    void aHeavyCommandLeavesTheLoopFreeAndItsWaitIsChargedToNobody() throws Exception {
        begin(timed(0, 2, 2, 0));
        rules.heavy = true;
        seats[0].submit(stake());
        host.pass(10);
        assertThat(host.connect(8).ask(createMatch()).hasMatch()).isTrue();
        assertThat(seats[1].last().getSequence()).isEqualTo(1);

        host.heavyWork.remove().run();
        rules.heavy = false;
        host.pass(1.8);
        assertThat(seats[1].last().getSequence()).isEqualTo(2);
        host.pass(0.5);
        assertThat(hasTimedOut()).isTrue();
    }

    @Test
    void aHeavyCommandThatIsRefusedOrFailsEndsAsALightOneDoes() throws Exception {
        begin(Terms.newBuilder());
        rules.heavy = true;
        for (RefusalCode expected : List.of(REFUSAL_CODE_OUT_OF_TURN, REFUSAL_CODE_HALTED)) {
            seats[1].submit(stake());
            host.settle();
            host.heavyWork.remove().run();
            host.settle();
            assertThat(seats[1].unread).anyMatch(reply -> reply.getRefusal().getCode() == expected);
            rules.broken.add("context");
        }
    }
}
