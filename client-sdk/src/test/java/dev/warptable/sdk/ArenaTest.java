package dev.warptable.sdk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.warptable.proto.Document;
import dev.warptable.proto.Setup;
import dev.warptable.sdk.battle.BattleView;
import dev.warptable.sdk.bots.BundledBot;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import org.junit.jupiter.api.Test;

class ArenaTest {
    private static final Setup FIRST_LIGHT =
            Setup.newBuilder().setRuleset("battle").setScenario("first-light").build();

    @Test
    void theScoreDoesNotDependOnTheThreads() throws InterruptedException {
        var random = new Arena.Entrant(BundledBot.RANDOM::create);
        Arena arena = new Arena(FIRST_LIGHT, random, random);
        Score alone = arena.onThreads(1).play(9, 4);
        assertThat(alone.games()).isEqualTo(9);
        assertThat(arena.onThreads(3).play(9, 4)).isEqualTo(alone);
        assertThat(arena.play(9, 5)).isNotEqualTo(alone);
    }

    @Test
    void anEntrantTakesItsArmyToBothSeats() throws InterruptedException {
        Set<String> seen = new ConcurrentSkipListSet<>();
        Bot witness = situation -> {
            int seat = situation.view().seat();
            seen.add(seat + " "
                    + BattleView.of(situation.view()).sides().get(seat).getArmy());
            return situation.byDefault();
        };
        var choir = new Arena.Entrant(
                seed -> witness, Document.newBuilder().setName("stray-choir").build());
        var patrol = new Arena.Entrant(
                BundledBot.GREEDY::create,
                Document.newBuilder().setName("dawn-patrol").build());
        assertThat(new Arena(FIRST_LIGHT, choir, patrol).play(2, 1).losses()).isEqualTo(2);
        assertThat(seen).containsExactly("0 The Stray Choir", "1 The Stray Choir");
    }

    @Test
    void theIntervalIsWilsons() {
        Score score = new Score(8, 2, 0, 0);
        assertThat(score.winRate().low()).isCloseTo(0.4902, within(1e-4));
        assertThat(score.winRate().high()).isCloseTo(0.9433, within(1e-4));
        assertThat(score.lossRate().high()).isCloseTo(0.2775, within(1e-4));
    }
}
