package dev.warptable.server.competition.matchmaking;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.server.store.records.SeekRecord;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MatchmakerTest {
    private static List<List<Long>> pairs(long waitedMillis, double... ratings) {
        List<SeekRecord> queue = IntStream.range(0, ratings.length)
                .mapToObj(place -> SeekRecord.newBuilder()
                        .setId(place)
                        .setRating(ratings[place])
                        .build())
                .toList();
        return Matchmaker.pairs(queue, waitedMillis).stream()
                .map(pair -> pair.stream().map(SeekRecord::getId).toList())
                .toList();
    }

    @Test
    void theClosestRatingsMeetFirst() {
        assertThat(pairs(0, 1500, 1590, 1560)).containsExactly(List.of(1L, 2L));
    }

    @Test
    void theGapThatIsAcceptedWidensWithWaiting() {
        assertThat(pairs(29_000, 1500, 1900)).isEmpty();
        assertThat(pairs(30_000, 1500, 1900)).hasSize(1);
    }
}
