package dev.warptable.sdk.bots;

import static dev.warptable.sdk.bots.BundledBot.GREEDY;
import static dev.warptable.sdk.bots.BundledBot.SEARCH;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.proto.Setup;
import dev.warptable.sdk.Bot;
import dev.warptable.sdk.LocalMatch;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class GambitChoiceTest {
    @Test
    void greedyPicksGambitsThatHelpItKillAndSearchAnswersToo() {
        List<String> chosen = new ArrayList<>();
        LocalMatch first = LocalMatch.start(
                Setup.newBuilder()
                        .setRuleset("battle")
                        .setScenario("first-light")
                        .build(),
                1);
        for (int seed = 1; seed <= 20 && chosen.size() < 4; seed++) {
            LocalMatch match = first.rematch(seed);
            Bot eager = BundledBot.EAGER.create(seed);
            while (!match.state().isOver()) {
                if (match.state().decision().getKind().equals("gambit.CHOOSE")) {
                    chosen.add(GREEDY.create(seed).decide(match.situation()).getOption());
                    match.answer(SEARCH.create(seed, 30).decide(match.situation()));
                } else {
                    match.answer(eager.decide(match.situation()));
                }
            }
        }
        assertThat(chosen)
                .anyMatch(id -> id.matches("gambit/(flurryofblows|finishingblow|grandstand):.*"))
                .noneMatch(id -> id.startsWith("gambit/withdraw"));
    }
}
