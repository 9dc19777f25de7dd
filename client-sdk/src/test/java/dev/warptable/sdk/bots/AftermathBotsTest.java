package dev.warptable.sdk.bots;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import dev.warptable.proto.Document;
import dev.warptable.proto.Setup;
import dev.warptable.sdk.LocalMatch;
import dev.warptable.sdk.Offer;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;

class AftermathBotsTest {
    private static final String PACK = """
            rules:
              - name: Spoils
                effects:
                  - {after: aftermath, option: {name: Bleed}, then: {do: wounds, wounds: 2, damage: 1}}
                  - {after: aftermath, option: {name: Glean}, then: {do: score, points: 1}}
                  - {after: aftermath, option: {name: Plunder}, then: {do: score, points: 3}}
              - name: Penance
                effects:
                  - {after: aftermath, option: {name: Bleed}, then: {do: wounds, wounds: 2, damage: 1}}
            """;

    private static final String UNIT = """
              - name: %s
                points: 200
                models:
                  - {name: Brawler, count: 5, rules: [%s], weapons: [{name: Axe, melee: {AP: 2, D: 1}}],
                    profile: {M: 12, WS: 4, BS: 4, S: 4, T: 4, W: 1, I: 4, A: %d, LD: 9, CL: 9, WP: 7, IN: 7}}
            """;

    private final Set<String> offered = new HashSet<>();
    private final Set<String> taken = new HashSet<>();

    private static Document file(String name, String text) {
        return Document.newBuilder()
                .setName(name)
                .setContent(ByteString.copyFromUtf8(text))
                .build();
    }

    private static Document army(String rule, int attacks) {
        return file(
                "army.yaml",
                "name: Army\nunits:\n" + UNIT.formatted("Left", rule, attacks)
                        + UNIT.formatted("Right", rule, attacks));
    }

    private void play(String rule) {
        LocalMatch match = LocalMatch.start(
                Setup.newBuilder()
                        .setRuleset("battle")
                        .setScenario("first-light")
                        .addPacks(file("pack.yaml", PACK))
                        .build(),
                1,
                army(rule, 4),
                army(rule, 1));
        var bot = BundledBot.GREEDY.create(1, 5);
        while (!match.state().isOver()) {
            var answer = bot.decide(match.situation());
            for (Offer offer : Offer.in(match.state().decision())) {
                if (offer.verb().equals("aftermath")) {
                    offered.add(offer.name());
                    if (offer.option().getId().equals(answer.getOption())) {
                        taken.add(offer.name());
                    }
                }
            }
            match.answer(answer);
        }
    }

    @Test
    void greedyTakesTheBestOptionAndNotTheFirst() {
        play("Spoils");
        assertThat(taken).containsExactly("plunder");
    }

    @Test
    void greedyDeclinesAnOptionThatOnlyHarmsIt() {
        play("Penance");
        assertThat(offered).containsExactly("bleed");
        assertThat(taken).isEmpty();
    }
}
