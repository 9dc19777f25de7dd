package dev.warptable.server.match.timing;

import static dev.warptable.proto.MatchStatus.MATCH_STATUS_HALTED;
import static dev.warptable.proto.RefusalCode.REFUSAL_CODE_LIMIT;
import static dev.warptable.proto.RefusalCode.REFUSAL_CODE_MALFORMED;
import static dev.warptable.proto.RefusalCode.REFUSAL_CODE_PAUSED;
import static dev.warptable.proto.RefusalCode.REFUSAL_CODE_STALE;
import static dev.warptable.server.support.Requests.REROLL;
import static dev.warptable.server.support.Requests.createMatch;
import static dev.warptable.server.support.Requests.export;
import static dev.warptable.server.support.Requests.judge;
import static dev.warptable.server.support.Requests.pause;
import static dev.warptable.server.support.Requests.play;
import static dev.warptable.server.support.Requests.timed;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.proto.AddTime;
import dev.warptable.proto.Clocks;
import dev.warptable.proto.Event;
import dev.warptable.proto.MatchLog;
import dev.warptable.proto.MatchStatus;
import dev.warptable.proto.Result;
import dev.warptable.proto.Role;
import dev.warptable.proto.Terms;
import dev.warptable.sdk.check.RecordCheck;
import dev.warptable.server.limits.Limit;
import dev.warptable.server.store.time.Uptime;
import dev.warptable.server.support.SimulatedDisk;
import dev.warptable.server.support.SimulatedFixture;
import dev.warptable.server.support.SimulatedHost;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ClocksTest extends SimulatedFixture {
    private static final double GRACE = Uptime.GRACE_MILLIS / 1000.0;

    private Clocks clocks() {
        return comeBack(2).getClocks();
    }

    private long timeouts() {
        return seats[0].updates().stream()
                .flatMap(update -> update.getStep().getEventsList().stream())
                .filter(Event::hasTimedOut)
                .count();
    }

    @Test
    void aMatchIsUntimedUnlessAskedAndCanBeLeftForWeeks() throws Exception {
        begin(Terms.newBuilder());
        Stream.of(seats).forEach(SimulatedHost.Line::drop);
        host.pass(70);
        assertThat(host.resident()).isZero();
        host.crash(Duration.ofDays(30).toMillis());
        assertThat(comeBack(0).hasClocks()).isFalse();
        assertThat(answer().getUpdate().getSequence()).isEqualTo(2);
        assertThat(host.disk.number("SELECT millis FROM uptime"))
                .as("nothing is written for time's sake")
                .isEqualTo(1);
        assertThat(seats[0].ask(pause(id, 60)).getRefusal().getMessage()).contains("no clocks");
    }

    @Test
    void onlyTheDecidingSeatsBankRunsAfterItsGraceAndAnAnswerEarnsTheIncrement() throws Exception {
        Terms.Builder terms = timed(60, 2, 10, 0);
        terms.getTimeBuilder().setIncrementSeconds(3);
        begin(terms);
        host.pass(12);
        assertThat(answer().getUpdate().getClocks().getBankMillisList()).containsExactly(53_000, 60_000, 60_000);
    }

    @Test
    void aReactionWindowHasItsOwnAllowanceAndThenPassesWithTheBankUntouched() throws Exception {
        begin(timed(60, 2, 10, 0));
        assertThat(answer().getUpdate().getClocks())
                .extracting(Clocks::getSeat, Clocks::getReaction, Clocks::getAllowanceMillis)
                .containsExactly(1, true, 10_000);
        host.pass(9.9);
        assertThat(timeouts()).isZero();
        host.pass(0.2);
        assertThat(timeouts()).isEqualTo(1);
        assertThat(seats[0].last().getClocks().getBankMillisList()).containsOnly(60_000);
    }

    @Test
    void anEmptyBankPlaysTheDefaultAndALateAnswerDoesNotBeatTheAlarm() throws Exception {
        begin(timed(3, 1, 10, 0));
        host.pass(3.9);
        host.advance(100);
        assertThat(answer().getRefusal().getCode()).isEqualTo(REFUSAL_CODE_STALE);
        assertThat(timeouts()).isEqualTo(1);
        assertThat(clocks().getBankMillis(0)).isZero();
    }

    @Test
    void interveningBuysNoTime() throws Exception {
        begin(timed(0, 2, 10, 0));
        host.pass(1.5);
        seats[0].ask(play(id, REROLL));
        host.pass(0.6);
        assertThat(timeouts()).isEqualTo(1);
    }

    @Test
    void aDeadlineFiresForAMatchThatIsNotInMemory() throws Exception {
        limits = limits.with(Limit.IDLE_MATCH_MILLIS, 500);
        begin(timed(0, 10, 600, 0));
        Stream.of(seats).forEach(SimulatedHost.Line::drop);
        host.pass(9);
        assertThat(host.resident()).isZero();
        host.pass(2);
        assertThat(host.services.meters().counter("warptable.commands").count()).isEqualTo(1);
        assertThat(snapshot().getSequence()).isEqualTo(2);
    }

    @Test
    void afterACrashAnOpenWindowGoesOnFromTheTimeLeft() throws Exception {
        begin(timed(60, 2, 10, 0));
        answer();
        host.pass(4);
        host.crash(3_600_000);
        host.pass(GRACE);
        assertThat(clocks().getAllowanceMillis()).isBetween(6000, 6600);
        host.pass(5.9);
        assertThat(snapshot().getSequence()).isEqualTo(2);
        host.pass(0.9);
        assertThat(snapshot().getSequence()).isEqualTo(3);
    }

    @Test
    void neitherAFailingStoreNorASuspendedMachineIsCharged() throws Exception {
        begin(timed(0, 10, 10, 5));
        host.pass(4);
        host.disk.fault = SimulatedDisk.Fault.REFUSED;
        host.pass(30);
        host.disk.fault = SimulatedDisk.Fault.NONE;
        host.pass(1);
        assertThat(clocks().getAllowanceMillis()).isEqualTo(6000);
        host.advance(600_000);
        host.settle();
        assertThat(clocks().getAllowanceMillis()).isEqualTo(6000);
    }

    @Test
    void aPauseNeedsEverySeatStopsTheClockAndEndsWhenAgreed() throws Exception {
        begin(timed(0, 10, 10, 0));
        seats[0].ask(pause(id, 60));
        seats[1].ask(pause(id, 60));
        host.pass(1);
        assertThat(seats[2].ask(pause(id, 90)).getUpdate().getClocks().getVotes())
                .as("another length is a new proposal")
                .isEqualTo(0b100);
        seats[0].ask(pause(id, 90));
        assertThat(seats[1].ask(pause(id, 90)).getUpdate().getClocks().getPauseMillis())
                .isEqualTo(90_000);
        assertThat(answer().getRefusal().getCode()).isEqualTo(REFUSAL_CODE_PAUSED);
        seats[0].ask(pause(id, 0));
        host.pass(89);
        assertThat(clocks().getPauseMillis()).as("one seat cannot end it").isEqualTo(1000);
        host.pass(1);
        assertThat(seats[0].last().getClocks())
                .extracting(Clocks::getPauseMillis, Clocks::getAllowanceMillis)
                .containsExactly(0, 9000);
        assertThat(answer().hasUpdate()).isTrue();
    }

    @Test
    void aPauseEndsEarlyWhenEveryoneIsReadyAndARetriedVoteCountsOnce() throws Exception {
        begin(timed(0, 10, 10, 0));
        var vote = pause(id, 60);
        Stream.of(seats).forEach(seat -> seat.ask(vote));
        Stream.of(seats).forEach(seat -> seat.ask(pause(id, 0)));
        assertThat(seats[0].ask(vote).hasDone()).isTrue();
        assertThat(clocks())
                .extracting(Clocks::getPauseMillis, Clocks::getVotes)
                .containsOnly(0);
    }

    @Test
    void aSeatThatStaysAwayForfeitsWhileThoseWhoThinkOrComeBackDoNot() throws Exception {
        begin(timed(3600, 1, 3600, 20));
        seats[1].drop();
        seats[2].drop();
        host.pass(15);
        comeBack(1);
        host.pass(4);
        assertThat(seats[0].updates()).hasSize(1);
        host.pass(60);
        assertThat(seats[0].updates()).hasSize(2);
        assertThat(seats[0].last().getStep().getEvents(0).getNotice().getText())
                .isEqualTo("West forfeits after too long an absence.");
    }

    @Test
    void afterARestartAnAbsenceCountsFromTheRestartWithNobodyAskingForTheMatch() throws Exception {
        begin(timed(3600, 1, 3600, 20));
        host.pass(10);
        host.crash(3_600_000);
        host.pass(GRACE + 19);
        assertThat(host.disk.number("SELECT status FROM match_record")).isEqualTo(MatchStatus.MATCH_STATUS_LIVE_VALUE);
        host.pass(2);
        assertThat(host.disk.number("SELECT status FROM match_record"))
                .isEqualTo(MatchStatus.MATCH_STATUS_FINISHED_VALUE);
    }

    @Test
    void aJudgeAddsTimeOncePausesAndEndsAMatchWhoseRecordStillVerifies() throws Exception {
        begin(timed(60, 1, 10, 0));
        SimulatedHost.Line judge = host.connect(9, Role.ROLE_JUDGE);
        var more = judge(
                id, ruling -> ruling.setAddTime(AddTime.newBuilder().setSeat(1).setSeconds(90)));
        judge.ask(more);
        host.crash(0);
        judge = host.connect(9, Role.ROLE_JUDGE);
        judge.ask(more);
        judge.ask(judge(id, ruling -> ruling.setPauseSeconds(300)));
        assertThat(clocks())
                .extracting(clocks -> clocks.getBankMillis(1), Clocks::getPauseMillis)
                .containsExactly(150_000, 300_000);
        assertThat(judge.ask(judge(id, ruling -> ruling.setForfeitSeat(3)))
                        .getRefusal()
                        .getCode())
                .isEqualTo(REFUSAL_CODE_MALFORMED);
        judge.ask(judge(id, ruling -> ruling.setForfeitSeat(0)));
        judge.ask(judge(
                id, ruling -> ruling.setResult(Result.newBuilder().addWinners(2).setReason("The hall is closing."))));
        MatchLog log = judge.ask(export(id)).getLog();
        assertThat(log.getMatch().getResult().getReason())
                .isEqualTo("Judge user9 ends the match: The hall is closing.");
        assertThat(RecordCheck.of(log, List.of(rules)).outcomes()).isTrue();
    }

    @Test
    void rulesThatFailOnATimeoutHaltTheMatchAndStopItsClock() throws Exception {
        begin(timed(0, 1, 1, 0));
        rules.broken.add("context");
        host.pass(10);
        assertThat(comeBack(0).getStatus()).isEqualTo(MATCH_STATUS_HALTED);
        assertThat(host.disk.number("SELECT count(*) FROM clock")).isZero();
    }

    @Test
    void termsThatMakeNoSenseAreRefused() throws Exception {
        begin(Terms.newBuilder());
        assertThat(Stream.of(
                                timed(0, 0, 5, 5),
                                timed(-1, 1, 1, 1),
                                Terms.newBuilder().setSpectatorDelaySeconds(3601))
                        .map(terms ->
                                seats[0].ask(createMatch(terms)).getRefusal().getCode()))
                .containsExactly(REFUSAL_CODE_MALFORMED, REFUSAL_CODE_LIMIT, REFUSAL_CODE_LIMIT);
    }
}
