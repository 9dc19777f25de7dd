package dev.warptable.sdk.bots;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import dev.warptable.proto.Document;
import dev.warptable.proto.Setup;
import dev.warptable.sdk.LocalMatch;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The reactions here have names that no bot can know, so each is taken or left for what it does. */
class ReactingBotsTest {
    private static final String FIELD = """
            missions:
              - {id: yard, name: Yard, width: 24, depth: 20, turns: 1, armies: [duellists, duellists], maps: [Close],
                 deployed: true, redFirst: true}
            maps:
              - name: Close
                zones:
                  - outline: [[0, 0], [24, 0], [24, 6], [0, 6]]
                  - outline: [[0, 14], [24, 14], [24, 20], [0, 20]]
            powers:
              - {name: Trick, kind: reaction, cost: 1, window: %s, effects: %s}
            """;

    private static Document file(String name, String text) {
        return Document.newBuilder()
                .setName(name)
                .setContent(ByteString.copyFromUtf8(text))
                .build();
    }

    private static Document army(int attacks, int shots, String fields) {
        return file("army.yaml", """
                name: Army
                units:
                  - name: Squad
                    points: 200
                    models:
                      - {name: Trooper, count: 10, %s,
                         profile: {M: 6, WS: 4, BS: 4, S: 4, T: 4, W: 1, I: 4, A: %d, LD: 10, CL: 10, WP: 7, IN: 7},
                         weapons: [{name: Gun, ranged: {R: 24, FP: %d, RS: 4, D: 1}}]}
                """.formatted(fields, attacks, shots));
    }

    /** Red shoots at Blue, which has the reaction and no shot of its own. */
    private static List<String> play(BundledBot blue, String window, String effects, int attacks, String fields) {
        Setup setup = Setup.newBuilder()
                .setRuleset("battle")
                .setScenario("yard")
                .addPacks(file("pack.yaml", FIELD.formatted(window, effects)))
                .build();
        LocalMatch match =
                LocalMatch.start(setup, 1, army(2, 1, "traits: []"), army(attacks, 0, "powers: [Trick], " + fields));
        List<String> log = new ArrayList<>();
        var bots = List.of(BundledBot.GREEDY.create(1), blue.create(1, 40));
        while (!match.state().isOver()) {
            var bot = bots.get(match.state().decision().getSeat());
            log.addAll(match.narrate(match.answer(bot.decide(match.situation()))));
        }
        return log;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            shot at       | [{do: grant, rule: Feel No Pain (3+), until: phase}]  | 1 | true
            shot at       | [{do: grant, rule: Eternal Warrior (1), until: phase}] | 1 | false
            fire group    | [{do: take-wounds}]                                   | 1 | true
            shot at       | [{do: wait, for: attack ended, then: {do: move, stat: M, toward: must}}] | 9 | true
            shot at       | [{do: wait, for: attack ended, then: {do: move, stat: M, toward: must}}] | 0 | false
            """)
    void greedyTakesOnlyAReactionThatHelps(String window, String effects, int attacks, boolean takes) {
        var log = play(BundledBot.GREEDY, window, effects, attacks, "traits: []");
        assertThat(log).anyMatch(line -> line.contains("Red Squad shoots"));
        assertThat(log.stream().anyMatch(line -> line.contains("reacts with Trick")))
                .isEqualTo(takes);
    }

    @ParameterizedTest
    @EnumSource(BundledBot.class)
    void everyBotAnswersAnActionsQuestions(BundledBot bot) {
        for (var move : new String[] {"{do: move, stat: I}", "{do: move, stat: M, toward: may}"}) {
            var log = play(bot, "shot at", "[" + move + ", {do: ward, save: 2, until: phase}]", 1, "traits: []");
            assertThat(log).anyMatch(line -> line.contains("Red Squad shoots"));
            if (bot != BundledBot.RANDOM) {
                assertThat(log).anyMatch(line -> line.contains("reacts with Trick"));
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"GREEDY", "SEARCH"})
    void aDiscountIsTaken(BundledBot bot) {
        assertThat(play(bot, "shot at", "[{do: ward, save: 2, until: phase}]", 1, "rules: [Tactical Flexibility]"))
                .anyMatch(line -> line.contains("pays a point less"));
    }
}
