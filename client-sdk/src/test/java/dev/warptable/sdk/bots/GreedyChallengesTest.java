package dev.warptable.sdk.bots;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import dev.warptable.proto.Document;
import dev.warptable.proto.Setup;
import dev.warptable.sdk.Bot;
import dev.warptable.sdk.LocalMatch;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;

class GreedyChallengesTest {
    private static final Document FIELD = file("pack.yaml", """
            missions:
              - {id: yard, name: Yard, width: 24, depth: 12, turns: 3, armies: [duellists, duellists], maps: [Close],
                 deployed: true, redFirst: true}
            maps:
              - name: Close
                zones:
                  - outline: [[0, 0], [24, 0], [24, 4], [0, 4]]
                  - outline: [[0, 8], [24, 8], [24, 12], [0, 12]]
            """);

    private static Document file(String name, String text) {
        return Document.newBuilder()
                .setName(name)
                .setContent(ByteString.copyFromUtf8(text))
                .build();
    }

    private static Document champion(int skill, int attacks) {
        return champion(skill, attacks, "");
    }

    private static Document champion(int skill, int attacks, String mate) {
        return file("army.yaml", """
                name: Army
                units:
                  - name: Champion
                    points: 100
                    models:
                      - {name: Champion, subTypes: [Command], weapons: [{name: Sword, melee: {D: 1}}],
                         profile: {M: 6, WS: %d, BS: 4, S: 4, T: 4, W: 6, I: 4, A: %d, LD: 12, CL: 12, WP: 7, IN: 7}}
                      %s
                """.formatted(skill, attacks, mate));
    }

    /** The verbs that greedy takes for Red in challenges. Eager makes every other choice, so that the two meet. */
    private static Set<String> verbs(Document red, Document blue) {
        Setup setup = Setup.newBuilder()
                .setRuleset("battle")
                .setScenario("yard")
                .addPacks(FIELD)
                .build();
        Set<String> verbs = new HashSet<>();
        for (int seed = 1; seed <= 6; seed++) {
            LocalMatch match = LocalMatch.start(setup, seed, red, blue);
            Bot eager = BundledBot.EAGER.create(seed);
            Bot greedy = BundledBot.GREEDY.create(seed);
            while (!match.state().isOver()) {
                var decision = match.state().decision();
                boolean weighs = decision.getSeat() == 0 && decision.getKind().matches("(challenge|gambit)\\..*");
                var answer = (weighs ? greedy : eager).decide(match.situation());
                if (weighs) {
                    verbs.add(answer.getOption().replaceAll("[/:].*", ""));
                }
                match.answer(answer);
            }
        }
        return verbs;
    }

    @Test
    void theBetterFighterChallengesAcceptsAndFightsOn() {
        assertThat(verbs(champion(5, 2), champion(4, 1)))
                .contains("challenge", "accept", "gambit", "again")
                .doesNotContain("refuse");
    }

    @Test
    void aFarWorseFighterIssuesNoChallengeButAcceptsOneWhenAlone() {
        assertThat(verbs(champion(2, 1), champion(8, 7)))
                .contains("pass", "accept")
                .doesNotContain("challenge", "refuse");
    }

    @Test
    void aFarWorseFighterRefusesWhenASquadMateCanTakeTheBlows() {
        var mate =
                "- {name: Mate, profile: {M: 6, WS: 2, BS: 4, S: 4, T: 4, W: 1, I: 4, A: 1, LD: 12, CL: 12, WP: 7, IN: 7}}";
        assertThat(verbs(champion(2, 1, mate), champion(8, 7))).contains("refuse");
    }
}
