package dev.warptable.battle.glossary;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.protobuf.ByteString;
import dev.warptable.battle.BattleRuleset;
import dev.warptable.battle.pack.Books;
import dev.warptable.battle.pack.CoreRules;
import dev.warptable.battle.pack.Pack;
import dev.warptable.battle.pack.Power;
import dev.warptable.battle.rules.entry.RuleEntry;
import dev.warptable.content.Packs;
import dev.warptable.engine.RefusedException;
import dev.warptable.proto.Document;
import dev.warptable.proto.RuleDescription;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GlossaryTest {
    private static final Glossary BUNDLED = new BattleRuleset().glossary();

    static Glossary with(String pack) {
        return new BattleRuleset()
                .with(List.of(Document.newBuilder()
                        .setName("own.yaml")
                        .setContent(ByteString.copyFromUtf8(pack))
                        .build()))
                .glossary();
    }

    private static String text(String name) {
        return assertThat(BUNDLED.find(name)).singleElement().actual().getText();
    }

    @Test
    void everyBundledEntryHasATextOfItsOwn() throws IOException {
        List<RuleEntry> rules = new ArrayList<>();
        List<Power> powers = new ArrayList<>();
        CoreRules.SECTIONS.forEach(section -> {
            rules.addAll(section.rules());
            powers.addAll(section.powers());
        });
        try (var files = Files.list(Path.of("main/resources/dev/warptable/battle/packs"))) {
            for (Path file : files.toList()) {
                Pack pack = Packs.read(file.toString(), Files.readAllBytes(file), Pack.class);
                rules.addAll(pack.rules());
                powers.addAll(pack.powers());
            }
        }
        Books.ALL.forEach(book -> {
            rules.addAll(book.pack().rules());
            powers.addAll(book.pack().powers());
        });
        assertThat(rules).extracting(RuleEntry::name).contains("Line", "Vexilla", "Fury of the Legion");
        assertThat(rules.stream().filter(rule -> lacks(rule.text())).map(RuleEntry::name))
                .as("rules that need a text")
                .isEmpty();
        assertThat(powers.stream().filter(power -> lacks(power.text())).map(Power::name))
                .as("powers that need a text")
                .isEmpty();
    }

    private static boolean lacks(String text) {
        return text == null || !text.endsWith(".");
    }

    @Test
    void everythingThatIsListedIsFoundByTheNameThatItIsListedUnder() {
        assertThat(BUNDLED.find(""))
                .hasSizeGreaterThan(200)
                .allSatisfy(rule -> assertThat(BUNDLED.find(rule.getName())).contains(rule));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            LINE                  | Line (X) rule
            line x                | Line (X) rule
            Line (X)              | Line (X) rule
            shred(5+)             | Shred (5+) rule
            shred (5              | Shred (5+) rule
            feel no pain 5+       | Feel No Pain (5+) rule
            duellists edge 2      | Duellist's Edge (2) rule
            hatred Word Bearers   | Hatred (Word Bearers) rule
            Pinning (-)           | Pinning (0) rule
            Poison (4+)           | Poisoned (4+) rule
            heavy                 | Heavy (X) rule, Heavy sub-type
            heavy (fp)            | Heavy (FP) rule
            Heavy Sub-type        | Heavy sub-type
            walker                | Walker type
            Officer of the Line (2) | Officer of the Line rule
            smoke launchers       | Smokescreen rule
            fury of the legion    | Fury of the Legion rule
            returnfire            | Return Fire reaction
            Tranquility           | Tranquillity curse
            force barrier         | Force Barrier blessing
            telepathy             | Telepathy discipline
            wildfire              | Wildfire weapon
            pinned                | Pinned status
            """)
    void aNameIsFoundAsPeopleTypeIt(String typed, String found) {
        assertThat(BUNDLED.find(typed).stream()
                        .map(rule -> rule.getName() + " " + rule.getKind())
                        .collect(Collectors.joining(", ")))
                .isEqualTo(found);
    }

    @Test
    void theXIsFilledIn() {
        assertThat(text("Shred (5+)"))
                .isEqualTo(text("Shred").replace("X", "5+"))
                .contains("roll of 5+");
        assertThat(text("Limited (1)")).contains("1 time in");
        assertThat(text("Hatred ($1)")).contains("$1");
    }

    @Test
    void anXThatTheRuleCannotTakeIsSaidToDoNothing() {
        assertThat(text("Shred (lots)")).startsWith(text("Shred")).endsWith("write it as in Shred (4+).");
    }

    @ParameterizedTest
    @CsvSource({"vangaurd, Vanguard", "shread (5+), Shred", "feel no pian 5+, Feel No Pain", "pain, Feel No Pain"})
    void aNearMissGetsSuggestions(String typed, String meant) {
        assertThatThrownBy(() -> BUNDLED.find(typed)).hasMessageContainingAll("did you mean ", meant);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Moonwalk", "line dancing", "()", "(", "5+", "\u0000"})
    void aNameThatIsLikeNoneIsRefusedWithoutSuggestions(String typed) {
        assertThatThrownBy(() -> BUNDLED.find(typed))
                .isInstanceOf(RefusedException.class)
                .hasMessageEndingWith("\".");
    }

    @Test
    void aVeryLongNameOrXIsAnsweredBriefly() {
        assertThatThrownBy(() -> BUNDLED.find("long ".repeat(10_000))).message().hasSizeLessThan(200);
        assertThat(text("Hatred (" + "a".repeat(10_000) + ")")).hasSizeLessThan(400);
    }

    @Test
    void aPowerSaysWhenItIsUsedAndWhatItCosts() {
        assertThat(BUNDLED.find("Kine Shield").get(0).getUsage())
                .startsWith("Use it in an enemy's shooting attack")
                .endsWith("for 1 reaction point if it works. Its Perils are D3 wounds.");
    }

    @Test
    void aPacksEntryTakesThePlaceOfTheCoreRuleThatItReplacesAndStandsBesideOneThatItAddsTo() {
        Glossary glossary = with("""
                rules:
                  - {name: Heedless, text: It never Rushes., effects: [{forbid: rush}]}
                  - {name: Line, text: It is feared., gain: [Fear (1)]}
                powers:
                  - {name: Reposition, text: It runs., kind: reaction, common: true, cost: 2, window: enemy moved, action: reposition}
                """);
        assertThat(glossary.find("heedless"))
                .extracting(RuleDescription::getText)
                .containsExactly("It never Rushes.");
        assertThat(glossary.find("reposition"))
                .extracting(RuleDescription::getText)
                .containsExactly("It runs.");
        assertThat(glossary.find("line"))
                .extracting(RuleDescription::getText)
                .containsExactly(text("Line"), "It is feared.");
        assertThat(glossary.find("line (2)"))
                .extracting(RuleDescription::getText)
                .contains("It is feared.");
    }
}
