package dev.warptable.cli.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.warptable.engine.Ruleset;
import dev.warptable.proto.Document;
import dev.warptable.proto.MatchLog;
import dev.warptable.proto.Setup;
import dev.warptable.proto.Step;
import dev.warptable.proto.Terms;
import dev.warptable.proto.TimeControl;
import dev.warptable.proto.Update;
import dev.warptable.sdk.BotPlayer;
import dev.warptable.sdk.ClientSettings;
import dev.warptable.sdk.MatchListener;
import dev.warptable.sdk.MatchMirror;
import dev.warptable.sdk.RemoteMatch;
import dev.warptable.sdk.WarptableClient;
import dev.warptable.sdk.bots.BundledBot;
import dev.warptable.sdk.check.RecordCheck;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** Pairs of bots that play duel after duel from different servers, and remember every step that they were shown. */
public final class Duels implements AutoCloseable {
    private static final Setup DUEL =
            Setup.newBuilder().setRuleset("battle").setScenario("duel").build();
    private static final Terms TIMED = Terms.newBuilder()
            .setTime(TimeControl.newBuilder()
                    .setBankSeconds(600)
                    .setReactionSeconds(600)
                    .setAbsenceSeconds(300))
            .build();
    private static final int THINKING_MILLIS = 30;

    private final List<Pair> pairs = new ArrayList<>();
    private final List<String> problems = new CopyOnWriteArrayList<>();
    private final Map<String, Map<Integer, Step>> shown = new ConcurrentHashMap<>();
    private volatile boolean stopping;

    private final class Pair implements MatchListener {
        final WarptableClient red;
        final WarptableClient blue;
        final AtomicInteger steps = new AtomicInteger();
        final CompletableFuture<Void> done;

        Pair(String first, String second) {
            red = WarptableClient.connect(ClientSettings.of(first, second)).join();
            blue = WarptableClient.connect(ClientSettings.of(second, first)).join();
            done = CompletableFuture.runAsync(this::playOn, task -> new Thread(task).start());
        }

        private void playOn() {
            while (!stopping) {
                RemoteMatch created = red.create(DUEL, TIMED, Document.getDefaultInstance(), this)
                        .join();
                RemoteMatch joined = blue.join(created.id(), Document.getDefaultInstance(), this)
                        .join();
                for (BotPlayer player : List.of(start(created), start(joined))) {
                    player.finished().join();
                    assertThat(player.refused())
                            .as("refusals in %s", created.id())
                            .isZero();
                }
            }
        }

        private BotPlayer start(RemoteMatch match) {
            return BotPlayer.start(
                    match,
                    BundledBot.RANDOM.create(steps.get()),
                    task -> CompletableFuture.delayedExecutor(stopping ? 0 : THINKING_MILLIS, TimeUnit.MILLISECONDS)
                            .execute(task));
        }

        @Override
        public void onUpdate(RemoteMatch match, Update update) {
            steps.incrementAndGet();
            if (update.getSnapshot()) {
                return;
            }
            Step step = update.getStep().toBuilder().clearDecision().build();
            Step other = shown.computeIfAbsent(match.id(), id -> new ConcurrentHashMap<>())
                    .putIfAbsent(update.getSequence(), step);
            if (other != null && !other.equals(step)) {
                problems.add("two versions of " + match.id() + " #" + update.getSequence());
            }
        }

        @Override
        public void onDisorder(RemoteMatch match, Update update, MatchMirror.Fit fit) {
            problems.add(fit + " at " + match.id() + " #" + update.getSequence());
        }
    }

    /** Half of the matches are created on each server. */
    public Duels(int count, String oneUrl, String otherUrl) {
        for (int pair = 0; pair < count; pair++) {
            pairs.add(pair % 2 == 0 ? new Pair(oneUrl, otherUrl) : new Pair(otherUrl, oneUrl));
        }
    }

    /** Waits until every pair has gone further than the moves in flight could take it. */
    public void awaitProgress() {
        int[] before = pairs.stream().mapToInt(pair -> pair.steps.get()).toArray();
        await().pollInterval(Duration.ofMillis(50))
                .atMost(Duration.ofSeconds(90))
                .until(() -> {
                    pairs.forEach(pair -> pair.done.getNow(null));
                    return IntStream.range(0, before.length)
                            .allMatch(index -> pairs.get(index).steps.get() >= before[index] + 8);
                });
    }

    /** Plays each match out, then checks that its record is whole and holds exactly what its players saw. */
    public void finishAndAudit() {
        stopping = true;
        pairs.forEach(pair -> pair.done.orTimeout(2, TimeUnit.MINUTES).join());
        assertThat(problems).isEmpty();
        assertThat(shown.size()).isGreaterThanOrEqualTo(pairs.size());
        shown.forEach((id, steps) -> {
            MatchLog log = pairs.get(0).red.export(id).join();
            assertThat(RecordCheck.of(log, Ruleset.installed()).problem()).isEmpty();
            assertThat(log.getEntriesList())
                    .as("no move was made for a player")
                    .noneMatch(entry -> entry.getCommand().hasTimeout());
            assertThat(log.getEntriesCount()).isEqualTo(Collections.max(steps.keySet()));
            steps.forEach((sequence, step) -> assertThat(log.getEntries(sequence - 1).getStep().toBuilder()
                            .clearDecision()
                            .build())
                    .as("%s #%d", id, sequence)
                    .isEqualTo(step));
        });
    }

    @Override
    public void close() {
        stopping = true;
        for (Pair pair : pairs) {
            pair.red.close();
            pair.blue.close();
        }
    }
}
