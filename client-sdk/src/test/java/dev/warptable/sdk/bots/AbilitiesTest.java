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

class AbilitiesTest {
    private static final String PACK = """
            powers:
              - {name: Scourge, kind: ability, window: start phase, effects: [{do: wounds, wounds: 1, damage: 1}]}
              - {name: Fetter, kind: ability, window: start phase, effects: [{do: modify, stat: M, by: -2, until: next turn}]}
              - {name: Steel, kind: ability, window: start phase, effects: [{do: modify, stat: T, by: 1, until: next turn}]}
            rules:
              - name: Penance
                effects:
                  - after: turn start
                    then: {do: choose, optional: true, options: [{name: Kneel, then: {do: status, status: pinned}}]}
            """;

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
                        .addPacks(Document.newBuilder().setName("pack.yaml").setContent(ByteString.copyFromUtf8(PACK)))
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
    @CsvSource({"GREEDY,1,false", "GREEDY,20,true", "EAGER,1,false", "EAGER,20,true"})
    void aBotInvokesARiteOnlyOnAUnitThatCanBearTheFeedback(BundledBot kind, int wounds, boolean invokes) {
        var log = play(kind, unit("Magos", 1, wounds, "traits: [Cybertheurgist], powers: [Overcharge Reactors]"));
        assertThat(log.stream().anyMatch(line -> line.contains("uses Overcharge Reactors")))
                .isEqualTo(invokes);
    }

    @ParameterizedTest
    @EnumSource(names = {"GREEDY", "EAGER"})
    void aBotLeavesAnAbilityOrAChoiceThatOnlyHarmsItsOwnUnit(BundledBot kind) {
        assertThat(play(kind, unit("Zealots", 5, 2, "powers: [Scourge, Fetter, Steel], rules: [Penance]")))
                .anyMatch(line -> line.contains("uses Steel"))
                .noneMatch(line -> line.matches(".*(Scourge|Fetter|Penance).*"));
    }

    @ParameterizedTest
    @EnumSource(names = {"GREEDY", "EAGER"})
    void aBotTakesAGoodOptionAndDeclinesToDestroyItsOwn(BundledBot kind) {
        var log = play(
                kind,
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
