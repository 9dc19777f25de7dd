package dev.warptable.d100;

import com.fasterxml.jackson.databind.JsonNode;
import dev.warptable.content.Names;
import dev.warptable.content.Packs;
import dev.warptable.d100.check.HouseRules;
import dev.warptable.d100.harm.Vitals;
import dev.warptable.d100.pack.CharacterFile;
import dev.warptable.d100.pack.EncounterFile;
import dev.warptable.d100.pack.Library;
import dev.warptable.d100.sheet.Conditions;
import dev.warptable.encounter.EncounterRules;
import dev.warptable.encounter.setup.CharacterForm;
import dev.warptable.encounter.setup.Seats;
import dev.warptable.encounter.setup.Worded;
import dev.warptable.encounter.state.Encounter;
import dev.warptable.engine.Rules;
import dev.warptable.engine.Ruleset;
import dev.warptable.proto.Catalogue;
import dev.warptable.proto.Document;
import dev.warptable.proto.Form;
import dev.warptable.proto.OpenForm;
import dev.warptable.proto.Setting;
import dev.warptable.proto.Setup;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** The ruleset as a server sees it. The game master brings an encounter file, and each player a character. */
public final class D100 implements Ruleset {
    private static final Setting UNBOUND_PUSH = Setting.newBuilder()
            .setName("unboundPush")
            .setDescription("When an Unbound or Daemonic psyker who pushes causes Psychic Phenomena.")
            .addAllChoices(List.of("always", "nonDoubles"))
            .setPreset("always")
            .build();
    private static final Setting SUSTAIN = Setting.newBuilder()
            .setName("sustain")
            .setDescription("table: each sustained power lowers the psy rating. book: two or more weaken each other.")
            .addAllChoices(List.of("table", "book"))
            .setPreset("table")
            .build();
    private static final List<Setting> SETTINGS = List.of(Seats.PLAYERS, UNBOUND_PUSH, SUSTAIN);

    @Override
    public String id() {
        return "d100";
    }

    @Override
    public int version() {
        return 1;
    }

    @Override
    public Catalogue catalogue() {
        return Catalogue.newBuilder()
                .setRuleset(id())
                .setTitle("Percentile role-playing")
                .addAllSettings(SETTINGS)
                .addAllScenarios(Bundle.ENCOUNTERS.listings())
                .addAllDocuments(Bundle.CHARACTERS.listings())
                .build();
    }

    @Override
    public List<String> seats(Setup setup) {
        encounter(setup, Document.getDefaultInstance());
        return Seats.names(Integer.parseInt(setting(setup, Seats.PLAYERS)));
    }

    private static String setting(Setup setup, Setting setting) {
        return Objects.requireNonNull(Seats.settings(setup, SETTINGS).get(setting));
    }

    @Override
    public String admit(Setup setup, int seat, Document document) {
        return seat == Encounter.GAME_MASTER
                ? encounter(setup, document).layout().title()
                : character(seat, document).name();
    }

    @Override
    public byte[] pin(Setup setup, List<Document> documents) {
        HouseRules rules = new HouseRules(
                setting(setup, UNBOUND_PUSH).equals("always")
                        ? HouseRules.UnboundPush.ALWAYS
                        : HouseRules.UnboundPush.NON_DOUBLES,
                Worded.of(HouseRules.Sustain.class, setting(setup, SUSTAIN)));
        List<CharacterFile> party = IntStream.range(1, documents.size())
                .mapToObj(seat -> character(seat, documents.get(seat)))
                .toList();
        return Packs.pin(new Pinned(Pinned.FORMAT, rules, Bundle.CORE, encounter(setup, documents.get(0)), party));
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
        return new EncounterRules<>(new D100System(Packs.unpin(pinned, Pinned.class)));
    }

    @Override
    public JsonNode resolve(JsonNode situation) {
        return Resolver.resolve(situation);
    }

    private static EncounterFile encounter(Setup setup, Document document) {
        return Bundle.ENCOUNTERS.forGameMaster(setup, document, Bundle.CHARACTERS, file -> {
            Library library = new Library(Bundle.CORE, file.conditions(), file.powers(), file.characters());
            file.layout().cast().forEach(role -> library.bestiary().get(role.character()));
        });
    }

    private static CharacterFile character(int seat, Document document) {
        return Bundle.CHARACTERS.brought(document, seat - 1, file -> {
            Bundle.LIBRARY.check(file);
            if (file.conditions().stream().anyMatch(condition -> Names.same(condition.name(), Conditions.DEAD))) {
                throw new IllegalArgumentException(file.name() + " is dead");
            }
            if (Math.max(file.insanity(), file.corruption()) >= Vitals.LOST) {
                throw new IllegalArgumentException(
                        file.name() + " is out of play, with " + Vitals.LOST + " Insanity or Corruption");
            }
        });
    }
}
