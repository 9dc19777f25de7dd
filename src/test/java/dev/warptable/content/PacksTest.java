package dev.warptable.content;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PacksTest {
    enum Window {
        START_PHASE,
        END_PHASE
    }

    @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, include = JsonTypeInfo.As.WRAPPER_OBJECT)
    @JsonSubTypes({
        @JsonSubTypes.Type(value = Harm.class, name = "harm"),
        @JsonSubTypes.Type(value = Flee.class, name = "flee")
    })
    sealed interface Effect {}

    record Harm(DiceExpression wounds, List<Effect> then) implements Effect {}

    record Flee() implements Effect {}

    @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "shape")
    @JsonSubTypes(@JsonSubTypes.Type(value = Circle.class, name = "circle"))
    sealed interface Area {}

    record Circle(double radius) implements Area {}

    record Spell(
            String name,
            int cost,
            boolean quick,
            @Nullable String note,
            Set<Window> windows,
            Map<Window, Integer> bonus,
            List<Effect> effects,
            @Nullable Area area,
            Set<Area> zones) {
        Spell {
            if (cost < 0) {
                throw new IllegalArgumentException("a cost cannot be negative");
            }
        }

        public boolean isFree() {
            return cost == 0;
        }
    }

    record Book(List<Spell> spells) {}

    private static final String FULL = """
            NAME: no
            cost: 2
            quick: true
            note: ""
            windows: [start phase, End-Phase]
            bonus: {end phase: 1}
            effects:
              - harm: {wounds: 2, then: [{harm: {wounds: d3}}]}
              - Flee: {}
            area: {radius: 3, shape: circle}
            zones: [{shape: circle, radius: 1.5}]
            """;

    private static Spell spell(String yaml) {
        return Packs.read("spell.yaml", yaml.getBytes(UTF_8), Spell.class);
    }

    @Test
    void omittedValuesAreEmptyZeroOrNull() {
        assertThat(spell("name: Spark\neffects:"))
                .isEqualTo(new Spell("Spark", 0, false, null, Set.of(), Map.of(), List.of(), null, Set.of()));
    }

    @Test
    void keysKindsAndEnumsAreReadInAnySpelling() {
        var inner = new Harm(DiceExpression.parse("D3"), List.of());
        assertThat(spell(FULL))
                .isEqualTo(new Spell(
                        "no",
                        2,
                        true,
                        "",
                        Set.of(Window.values()),
                        Map.of(Window.END_PHASE, 1),
                        List.of(new Harm(DiceExpression.fixed(2), List.of(inner)), new Flee()),
                        new Circle(3),
                        Set.of(new Circle(1.5))));
    }

    @Test
    void aWholeNumberMayBeQuoted() {
        assertThat(spell("name: a\ncost: \"12\"").cost()).isEqualTo(12);
    }

    @Test
    void pinnedContentComesBackEqual() {
        assertThat(Packs.unpin(Packs.pin(spell(FULL)), Spell.class)).isEqualTo(spell(FULL));
    }

    @Test
    void equalContentPinsToTheSameBytes() {
        record Tags(Set<String> tags) {}
        assertThat(Packs.pin(new Tags(new LinkedHashSet<>(List.of("b", "a")))))
                .asString(UTF_8)
                .isEqualTo("{\"tags\":[\"a\",\"b\"]}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            cost: 1                                   | line 1, column 1, name: a value is required here
            name:                                     | line 1, column 1, name: a value is required here
            name: a;cots: 1                           | line 2, column 1, cots: unknown field 'cots'; did you mean cost? (choose from area, bonus, cost,
            name: a;Name: b                           | line 2, column 1: 'Name' is given twice
            name: a;cost: 1.5                         | line 2, column 1, cost: expected a whole number
            name: a;cost: "1.5"                       | cost: expected a whole number
            name: a;cost: true                        | cost: expected a whole number
            name: a;cost: two                         | cost: expected a whole number
            name: a;cost: 99999999999                 | cost: the number is too large
            name: a;cost: 010                         | line 2, column 7: YAML reads 010 as octal
            name: a;quick: 1                          | quick: expected true or false
            name: [a]                                 | name: expected a single value
            name: a;windows: noon                     | windows: expected a list
            name: a;windows: [noon]                   | windows[0]: unknown value 'noon' (choose from end phase, start phase)
            name: a;windows: [null]                   | windows[0]: a value is required here
            name: a;bonus: {noon: 1}                  | bonus: unknown value 'noon'
            name: a;effects: [{heal: {}}]             | effects[0]: unknown kind 'heal' (choose from flee, harm)
            name: a;effects: [flee]                   | effects[0]: expected one kind with its fields (choose from flee, harm)
            name: a;effects:;- harm:;    wounds: lots | line 4, column 5, effects[0].wounds: 'lots' is not a number or dice
            name: a;effects: [{harm: {wounds: [1]}}]  | effects[0].wounds: expected a single value
            name: a;area: {radius: 1}                 | area: the kind is missing (choose from circle)
            name: a;area: {size: 1, shape: circle}    | line 2, column 8, area.size: unknown field 'size'
            name: a;  cost: 1                         | line 2, column 7: this is not valid YAML
            name: a;---;name: b                       | line 3, column 1: a second document begins here
            name: *nothing                            | line 1, column 7: this is not valid YAML: *nothing has no finished anchor
            name: a;effects: &loop [*loop]            | *loop has no finished anchor
            {[a]: b}                                  | name must be plain text
            just words                                | expected fields
            `# only a comment`                        | the file is empty
            """)
    void aMistakeIsNamedWithItsPlace(String lines, String message) {
        assertThatThrownBy(() -> spell(lines.replace(';', '\n')))
                .isInstanceOf(ContentException.class)
                .hasMessageStartingWith("spell.yaml")
                .hasMessageContaining(message)
                .hasMessageNotContainingAny("\n", "dev.warptable", "java.");
    }

    @Test
    void aRecordsRefusalIsPlacedWhereTheRecordBegins() {
        byte[] yaml = "spells:\n  - name: a\n  - name: b\n    cost: -1\n  - name: c\n".getBytes(UTF_8);
        assertThatThrownBy(() -> Packs.read("book.yml", yaml, Book.class))
                .hasMessage("book.yml, line 3, column 5, spells[1]: a cost cannot be negative");
    }

    @Test
    void brokenJsonIsNamedWithItsPlace() {
        assertThatThrownBy(() -> Packs.read("a.json", "{\"name\":\n\"a\"".getBytes(UTF_8), Spell.class))
                .hasMessage("a.json, line 2, column 4: the file ends too early");
    }

    @Test
    void anAliasRepeatsWhatItsAnchorMarks() {
        byte[] yaml = "spells: [&one {name: &word a, cost: 1}, *one, {name: *word}]".getBytes(UTF_8);
        assertThat(Packs.read("book.yaml", yaml, Book.class).spells())
                .extracting(Spell::name)
                .containsExactly("a", "a", "a");
    }

    @Test
    void anAnchoredValueMayItselfHoldAliases() {
        String yaml = """
                spells:
                  - {name: a, windows: &when [end phase]}
                  - &second {windows: *when, name: b, cost: 3}
                  - *second
                """;
        List<Spell> spells =
                Packs.read("book.yaml", yaml.getBytes(UTF_8), Book.class).spells();
        assertThat(spells.get(2)).isEqualTo(spells.get(1));
        assertThat(spells.get(2).windows()).containsExactly(Window.END_PHASE);
    }

    @Test
    void aliasesCannotMultiplyAFileWithoutLimit() {
        var yaml = new StringBuilder("a0: &a0 [x, x]\n");
        for (int i = 1; i < 40; i++) {
            yaml.append("a%d: &a%d [*a%d, *a%d]\n".formatted(i, i, i - 1, i - 1));
        }
        assertThatThrownBy(() -> spell(yaml.toString())).isInstanceOf(ContentException.class);
    }

    @Test
    void sizeAndNestingAreLimited() {
        assertThatThrownBy(() -> spell("#".repeat(Packs.MAX_BYTES + 1))).hasMessageContaining("limit of 2 MiB");
        assertThatThrownBy(() -> spell("[".repeat(5000))).hasMessageContaining("nested deeper than the limit");
    }

    @Test
    void aByteOrderMarkIsReadAndAnotherEncodingIsNamed() {
        assertThat(spell("\ufeffname: Æther").name()).isEqualTo("Æther");
        assertThat(Packs.read("a.json", "{\"name\":\"Æther\"}".getBytes(UTF_16), Spell.class)
                        .name())
                .isEqualTo("Æther");
        assertThatThrownBy(() -> Packs.read("a.yaml", "name: Æther".getBytes(ISO_8859_1), Spell.class))
                .hasMessageContaining("UTF-8");
    }
}
