package dev.warptable.sdk.bots;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import dev.warptable.proto.Document;
import dev.warptable.proto.Setup;
import dev.warptable.sdk.LocalMatch;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class AbilitiesTest {
    private static String unit(String name, int count, int wounds, String fields) {
        return """
                  - name: %s
                    points: 200
                    models:
                      - {name: %s, count: %d, %s,
                        profile: {M: 7, WS: 4, BS: 4, S: 4, T: 4, W: %d, I: 4, A: 1, LD: 7, CL: 7, WP: 7, IN: 10, SAV: 3+},
                        weapons: [{name: Gun, ranged: {R: 24, FP: 1, RS: 4, D: 1, rules: [Panic (1)]}}]}
                """.formatted(name, name, count, fields, wounds);
    }

    /** Answers directly, so that a fault or a refusal fails the test. */
    private static List<String> play(BundledBot kind, String... units) {
        Document army = Document.newBuilder()
                .setName("army.yaml")
                .setContent(ByteString.copyFromUtf8("name: Army\nunits:\n" + String.join("", units)))
                .build();
        LocalMatch match = LocalMatch.start(
                Setup.newBuilder()
                        .setRuleset("battle")
                        .setScenario("first-light")
                        .build(),
                1,
                army,
                army);
        var bot = kind.create(1, 5);
        List<String> log = new ArrayList<>();
        while (!match.state().isOver()) {
            log.addAll(match.narrate(match.answer(bot.decide(match.situation()))));
        }
        return log;
    }

    @ParameterizedTest
    @CsvSource({"1,false", "20,true"})
    void greedyInvokesARiteOnlyOnAUnitThatCanBearTheFeedback(int wounds, boolean invokes) {
        var log = play(
                BundledBot.GREEDY, unit("Magos", 1, wounds, "traits: [Cybertheurgist], powers: [Overcharge Reactors]"));
        assertThat(log.stream().anyMatch(line -> line.contains("uses Overcharge Reactors")))
                .isEqualTo(invokes);
    }

    @Test
    void greedyTakesAGoodOptionAndDeclinesToDestroyItsOwn() {
        var log = play(
                BundledBot.GREEDY,
                unit("Priest", 1, 9, "traits: [Word Bearers], rules: [Dark Oratory, Artificia Kill-switch]"),
                unit("Engine", 1, 3, "traits: [Artificia]"));
        assertThat(log)
                .anyMatch(line -> line.contains("uses Dark Oratory"))
                .noneMatch(line -> line.contains("Kill-switch"));
    }

    @ParameterizedTest
    @EnumSource(BundledBot.class)
    void everyBotPlaysOutABattleFullOfChoices(BundledBot kind) {
        assertThat(play(
                        kind,
                        unit(
                                "Magos",
                                1,
                                6,
                                "traits: [Cybertheurgist], rules: [Archmagos of the Xanan Dominion, Theurgika Maximus]"),
                        unit("Seer", 3, 2, "traits: [Psyker, Thousand Sons], rules: [Arch-Sorcerer, Binder of Souls]"),
                        unit("Conduit", 2, 3, "rules: [Psychic Conduit, Lords of Profligacy, Titan War Horn (1)]"),
                        unit("Eaters", 5, 1, "rules: [The Nails' Bite, Exhortation of Butchery, Formless Distortion]")))
                .anyMatch(line -> line.contains(" uses "));
    }
}
