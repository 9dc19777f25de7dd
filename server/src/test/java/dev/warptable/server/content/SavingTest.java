package dev.warptable.server.content;

import static dev.warptable.proto.RefusalCode.REFUSAL_CODE_MALFORMED;
import static dev.warptable.proto.RefusalCode.REFUSAL_CODE_TAKEN;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import dev.warptable.battle.BattleRuleset;
import dev.warptable.proto.ClientMessage;
import dev.warptable.proto.Document;
import dev.warptable.proto.DocumentRequest;
import dev.warptable.proto.SaveDocument;
import dev.warptable.proto.SavedDocument;
import dev.warptable.proto.ServerMessage;
import dev.warptable.server.support.Client;
import dev.warptable.server.support.ServerFixture;
import dev.warptable.server.support.Wire;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SavingTest extends ServerFixture {
    private static final String ROSTER = """
            <roster name="Patrol" gameSystemId="sys-9fe4-1dc3-b7c2-73cf"><forces><force name="Chart"><selections>
            <selection type="unit" name="Scouts" number="1"><selections><selection type="model" name="Scout" number="%d">
            <profiles><profile name="Scout" typeName="Profile"><characteristics>%s</characteristics></profile></profiles>
            </selection></selections></selection></selections></force></forces></roster>""";

    private Client player;

    @BeforeEach
    void connectToAServerOfBattles() throws IOException {
        settings.rulesets(List.of(new BattleRuleset()));
        player = guest(Wire.JSON);
    }

    private static Document roster(int scouts) {
        String profile = Stream.of(
                        "Type=Infantry M=7 WS=4 BS=4 S=4 T=4 W=1 I=4 A=1 LD=7 CL=7 WP=7 IN=7 SAV=3+ INV=-".split(" "))
                .map(stat -> stat.replaceFirst("(.*)=(.*)", "<characteristic name=\"$1\">$2</characteristic>"))
                .collect(Collectors.joining());
        return Document.newBuilder()
                .setName("list.ros")
                .setContent(ByteString.copyFromUtf8(ROSTER.formatted(scouts, profile)))
                .build();
    }

    private static SaveDocument.Builder save(String name, int scouts) {
        return SaveDocument.newBuilder().setName(name).setRuleset("battle").setDocument(roster(scouts));
    }

    private ServerMessage ask(SaveDocument.Builder save) {
        return player.ask(ClientMessage.newBuilder()
                .setDocuments(DocumentRequest.newBuilder().setSave(save)));
    }

    private SavedDocument saved(SaveDocument.Builder save) {
        ServerMessage reply = ask(save);
        assertThat(reply.hasDocuments()).as("%s", reply).isTrue();
        return reply.getDocuments().getSaved(0);
    }

    @Test
    void aSaveThatMayReplaceNothingIsRefusedUnderAnySpellingOfATakenName() {
        var first = save("My list", 5).setOnlyReplacing(ByteString.EMPTY);
        SavedDocument kept = saved(first);
        for (String name : List.of("My list", "My list ", "My\u00a0 list", "My\u200b list")) {
            assertThat(ask(save(name, 6).setOnlyReplacing(ByteString.EMPTY))
                            .getRefusal()
                            .getCode())
                    .isEqualTo(REFUSAL_CODE_TAKEN);
        }
        assertThat(saved(first)).as("a retry").isEqualTo(kept);
        assertThat(ask(save("\u3164", 5)).getRefusal().getCode()).isEqualTo(REFUSAL_CODE_MALFORMED);
    }

    @Test
    void anEditOfAnOlderVersionDoesNotReplaceANewerOne() {
        ByteString opened = saved(save("Mine", 5)).getDigest();
        saved(save("Mine", 6).setOnlyReplacing(opened));
        assertThat(ask(save("Mine", 7).setOnlyReplacing(opened)).getRefusal().getCode())
                .isEqualTo(REFUSAL_CODE_TAKEN);
    }

    @Test
    void aRosterThatIsSavedAgainKeepsItsCorrectedBasesUnlessItBringsOthers() {
        saved(save("Mine", 5).putCorrections("Scout", "28"));
        SavedDocument grown = saved(save("Mine", 9));
        assertThat(grown.getFacts(0).getValue()).contains("9");
        assertThat(grown.getCorrections(0).getPreset()).isEqualTo("28");
        assertThat(saved(save("Mine", 9).putCorrections("Scout", "40"))
                        .getCorrections(0)
                        .getPreset())
                .isEqualTo("40");
        assertThat(saved(save("Another", 9)).getCorrections(0).getPreset()).isEqualTo("32");
    }
}
