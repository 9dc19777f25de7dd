package dev.warptable.server.fuzz;

import com.google.protobuf.ByteString;
import dev.warptable.content.ContentException;
import dev.warptable.engine.Ruleset;
import dev.warptable.engine.dice.KeyedDice;
import dev.warptable.engine.flow.Referee;
import dev.warptable.proto.Document;
import dev.warptable.proto.Setup;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Gives a file to every ruleset, for its first two seats. Each must refuse it by name, or begin a match with it. */
public final class ImportFuzzer {
    private static final List<Ruleset> RULES = Ruleset.installed();

    private ImportFuzzer() {}

    public static void fuzzerTestOneInput(byte[] file) {
        Document document = Document.newBuilder()
                .setName("upload")
                .setContent(ByteString.copyFrom(file))
                .build();
        for (Ruleset rules : RULES) {
            Setup setup = Setup.newBuilder().setRuleset(rules.id()).build();
            for (int seat = 0; seat < 2; seat++) {
                List<Document> documents =
                        new ArrayList<>(Collections.nCopies(rules.seats(setup).size(), Document.getDefaultInstance()));
                documents.set(seat, document);
                try {
                    rules.admit(setup, seat, document);
                    new Referee(rules.load(rules.pin(setup, documents))).begin(KeyedDice.seeded(0));
                } catch (ContentException refused) {
                    assertNamesACause(refused);
                }
            }
        }
    }

    private static void assertNamesACause(ContentException refused) {
        if (refused.getMessage() == null || refused.getMessage().isBlank()) {
            throw new AssertionError("A refusal with no cause", refused);
        }
    }
}
