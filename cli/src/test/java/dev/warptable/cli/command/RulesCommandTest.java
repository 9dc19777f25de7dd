package dev.warptable.cli.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.protobuf.ByteString;
import dev.warptable.cli.option.Transport;
import dev.warptable.cli.support.Invocation;
import dev.warptable.cli.support.RestartableServer;
import dev.warptable.proto.Document;
import dev.warptable.proto.RuleDescription;
import dev.warptable.proto.Setup;
import dev.warptable.sdk.ClientSettings;
import dev.warptable.sdk.RemoteMatch;
import dev.warptable.sdk.WarptableClient;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RulesCommandTest {
    private static final String PACK = "rules: [{name: Tower shield, text: A 4+ save., invulnerable: 4}]";

    @TempDir
    Path folder;

    @Test
    void aNameMayBeSeveralWordsWithoutQuotes() {
        Invocation run = Invocation.of("rules", "feel", "no", "pain", "5+");
        assertThat(run.status()).isZero();
        assertThat(run.out()).startsWith("Feel No Pain (5+)").contains("on 5+").doesNotContain("==");
    }

    @Test
    void withoutANameItGivesEveryRuleUnderHeadingsInLinesThatFit() {
        assertThat(Invocation.of("rules").out().lines())
                .contains("== Scoring ==", "Vanguard (X)", "Pinned, a status", "  Also found as: Tranquility.")
                .allMatch(line -> line.length() <= 100);
    }

    @Test
    void theJsonHasEachRuleOfThatName() {
        JsonNode rules = Invocation.of("rules", "smokescreen", "--json").json().required("rules");
        assertThat(rules.findValuesAsText("kind")).containsExactly("rule", "reaction");
        assertThat(rules.get(1).fieldNames())
                .toIterable()
                .containsExactly("name", "kind", "section", "text", "usage", "aliases", "notEnforced");
    }

    @Test
    void aMisspeltNameIsBadInputWithSuggestions() {
        Invocation.of("rules", "vangaurd").assertBadInput("did you mean Vanguard?");
    }

    @Test
    void aPacksRulesAreFoundOnlyWithThePack() throws IOException {
        String pack = Files.writeString(folder.resolve("own.yaml"), PACK).toString();
        assertThat(Invocation.of("rules", "--pack", pack, "tower", "shield").out())
                .contains("A 4+ save.");
        Invocation.of("rules", "tower shield").assertBadInput("no rule called \"tower shield\"");
    }

    @Test
    void aMatchOnAServerAnswersForItsOwnPacks() throws IOException {
        Setup setup = Setup.newBuilder()
                .setRuleset("battle")
                .setScenario("duel")
                .addPacks(Document.newBuilder().setName("own.yaml").setContent(ByteString.copyFromUtf8(PACK)))
                .build();
        try (var server = new RestartableServer(folder);
                var red = WarptableClient.connect(ClientSettings.of(server.url(Transport.WS)))
                        .join();
                var blue = WarptableClient.connect(ClientSettings.of(server.url(Transport.TCP)))
                        .join()) {
            String id = red.create(setup, Document.getDefaultInstance()).join().id();
            RemoteMatch match = blue.join(id, Document.getDefaultInstance()).join();
            await().until(() -> match.view().hasBegun());
            assertThat(match.rules("TOWER SHIELD").join())
                    .extracting(RuleDescription::getText)
                    .containsExactly("A 4+ save.");
            assertThatThrownBy(() -> match.rules("tower sheild").join()).hasMessageContaining("mean Tower shield?");
        }
    }
}
