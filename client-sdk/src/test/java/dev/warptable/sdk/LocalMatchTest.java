package dev.warptable.sdk;

import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.read.ListAppender;
import dev.warptable.engine.Wager;
import dev.warptable.proto.Checkpoint;
import dev.warptable.proto.Query;
import dev.warptable.proto.Step;
import dev.warptable.sdk.bots.BundledBot;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.slf4j.LoggerFactory;

class LocalMatchTest {
    private final LocalMatch match = LocalMatch.start(new Wager(), Wager.SETUP, 1);

    private static Checkpoint playedOut(LocalMatch match) {
        Bot bot = BundledBot.RANDOM.create(7);
        assertThat(match.playOut(bot, bot, bot).getWinnersList()).hasSize(1);
        return match.state().checkpoint();
    }

    @Test
    void forksWithOneSeedAgreeAndWithOthersDifferAndTheOriginalStays() {
        match.advance(BundledBot.RANDOM.create(1));
        Checkpoint before = match.state().checkpoint();

        assertThat(playedOut(match.fork(5))).isEqualTo(playedOut(match.fork(5)));
        assertThat(LongStream.range(0, 8)
                        .mapToObj(seed -> playedOut(match.fork(seed)))
                        .distinct())
                .hasSizeGreaterThan(1);
        assertThat(match.state().checkpoint()).isEqualTo(before);
    }

    @Test
    void aBotSeesAndIsToldOnlyItsOwnSecrets() {
        Situation[] seen = new Situation[1];
        match.advance(situation -> {
            seen[0] = situation;
            return Answers.byDefault(situation.decision());
        });

        assertThat(seen[0].view().table().find(Wager.secret(0))).isNotNull();
        assertThat(seen[0].view().table().find(Wager.secret(1))).isNull();
        assertThat(seen[0].ask(Query.newBuilder().setKind("tallies").build()).getFactsList())
                .filteredOn(fact -> fact.getName().equals("secret"))
                .hasSize(1);
    }

    @Test
    void aBotThatThrowsIsRefusedOrIsLateTakesTheDefaultWithALogLine() {
        ListAppender<ILoggingEvent> log = new ListAppender<>();
        log.start();
        ((Logger) LoggerFactory.getLogger(Bot.class)).addAppender(log);
        Step byDefault = match.fork(2).answer(Answers.byDefault(match.state().decision()));
        Bot thrower = situation -> {
            throw new IllegalStateException("lost");
        };
        Bot greedy = situation ->
                Answers.taking(situation.decision(), situation.decision().getOptions(0), Answers.number("amount", 99));

        Bot sleeper = situation -> {
            LockSupport.parkNanos(Duration.ofMinutes(1).toNanos());
            return greedy.decide(situation);
        };
        for (Bot bot : List.of(thrower, greedy, sleeper.within(Duration.ofMillis(20)))) {
            assertThat(match.fork(2).advance(bot)).isEqualTo(byDefault);
        }
        assertThat(log.list)
                .extracting(ILoggingEvent::getFormattedMessage)
                .satisfiesExactly(
                        line -> assertThat(line).contains("seat 0 failed on decision 1"),
                        line -> assertThat(line).contains("was refused \"stake\""),
                        line -> assertThat(line).contains("had no answer to decision 1", "after 20 ms"));
    }
}
