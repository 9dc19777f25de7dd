package dev.warptable.d20;

import com.fasterxml.jackson.databind.JsonNode;
import dev.warptable.content.Names;
import dev.warptable.content.Packs;
import dev.warptable.d20.pack.CharacterFile;
import dev.warptable.d20.pack.Condition;
import dev.warptable.d20.pack.EncounterFile;
import dev.warptable.d20.pack.Library;
import dev.warptable.d20.pack.Power;
import dev.warptable.encounter.EncounterRules;
import dev.warptable.encounter.setup.Catalog;
import dev.warptable.encounter.setup.CharacterForm;
import dev.warptable.encounter.setup.Seats;
import dev.warptable.encounter.state.Encounter;
import dev.warptable.engine.Rules;
import dev.warptable.engine.Ruleset;
import dev.warptable.proto.Catalogue;
import dev.warptable.proto.Document;
import dev.warptable.proto.Form;
import dev.warptable.proto.OpenForm;
import dev.warptable.proto.Setup;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;

/** The ruleset as a server sees it. The game master brings an encounter file, and each player a character. */
public final class D20 implements Ruleset {
    @Override
    public String id() {
        return "d20";
    }

    @Override
    public int version() {
        return 1;
    }

    @Override
    public Catalogue catalogue() {
        return Catalogue.newBuilder()
                .setRuleset(id())
                .setTitle("d20 role-playing")
                .addSettings(Seats.PLAYERS)
                .addAllScenarios(Bundle.ENCOUNTERS.listings())
                .addAllDocuments(Bundle.CHARACTERS.listings())
                .build();
    }

    @Override
    public List<String> seats(Setup setup) {
        encounter(setup, Document.getDefaultInstance());
        return Seats.names(Integer.parseInt(Objects.requireNonNull(
                Seats.settings(setup, List.of(Seats.PLAYERS)).get(Seats.PLAYERS))));
    }

    @Override
    public String admit(Setup setup, int seat, Document document) {
        return seat == Encounter.GAME_MASTER
                ? encounter(setup, document).layout().title()
                : character(seat, document).name();
    }

    @Override
    public byte[] pin(Setup setup, List<Document> documents) {
        EncounterFile encounter = encounter(setup, documents.get(0));
        List<CharacterFile> party = IntStream.range(1, documents.size())
                .mapToObj(seat -> character(seat, documents.get(seat)))
                .toList();
        return Packs.pin(new Pinned(Pinned.FORMAT, Bundle.CORE, encounter, party));
    }

    @Override
    public Form form(OpenForm asked) {
        return new CharacterForm<>(
                        SheetForm.fields(),
                        SheetForm.BLANK,
                        Bundle.CHARACTERS,
                        file -> character(1, file),
                        CharacterFile::name)
                .open(asked);
    }

    @Override
    public Rules<?> load(byte[] pinned) {
        return new EncounterRules<>(new D20System(Packs.unpin(pinned, Pinned.class)));
    }

    @Override
    public JsonNode resolve(JsonNode situation) {
        return Resolver.resolve(situation);
    }

    private static EncounterFile encounter(Setup setup, Document document) {
        return Bundle.ENCOUNTERS.forGameMaster(setup, document, Bundle.CHARACTERS, file -> {
            Library library = Library.of(Bundle.CORE, file);
            file.powers().forEach(D20::requireSameLevels);
            library.checkAll();
            file.layout().cast().forEach(role -> library.bestiary().get(role.character()));
        });
    }

    // Players' files are checked against the core powers alone, and must still fit their slots here.
    private static void requireSameLevels(Power power) {
        Catalog<Power> core = Bundle.LIBRARY.powers();
        if (core.has(power.name()) && !core.get(power.name()).levels().equals(power.levels())) {
            throw new IllegalArgumentException("to replace " + power.name() + ", keep its levels");
        }
    }

    private static CharacterFile character(int seat, Document document) {
        return Bundle.CHARACTERS.brought(document, seat - 1, file -> {
            Bundle.LIBRARY.check(file);
            for (String lost : List.of(Condition.DEAD, Condition.POSSESSED)) {
                if (Names.among(lost, file.conditions())) {
                    throw new IllegalArgumentException(file.name() + " is " + lost.toLowerCase(Locale.ROOT));
                }
            }
        });
    }
}
