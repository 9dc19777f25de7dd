package dev.warptable.battle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.protobuf.ByteString;
import dev.warptable.battle.army.BaseSizes;
import dev.warptable.proto.Document;
import dev.warptable.proto.Listing;
import dev.warptable.proto.Setup;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a host or a player adds: packs, and corrections to an army. */
class OwnPacksTest {
    private static final String PACK = """
            powers:
              - name: Hail
                kind: curse
                window: start phase
                target:
                  range: 18
                effects:
                  - do: hits
                    hits: D6
                    strength: 4
                    damage: 1
            disciplines:
              - name: Frost
                powers:
                  - Mind-burst
                  - hail
            missions:
              - id: thaw
                name: Thaw
                width: 72
                depth: 48
                turns: 2
                armies: [duellists, cinder-host]
                maps: [Dawn of War]
                layouts: [Marshland]
            """;
    private static final Document DUELLISTS =
            Document.newBuilder().setName("duellists").build();

    private final BattleRuleset ruleset = new BattleRuleset();

    private BattleRuleset hosting(String yaml) {
        return ruleset.with(List.of(Document.newBuilder()
                .setName("frost.yaml")
                .setContent(ByteString.copyFromUtf8(yaml))
                .build()));
    }

    @Test
    void aHostsMissionsAreInTheCatalogueAndNoOtherRulesetHasThem() {
        BattleRuleset hosted = hosting(PACK);
        assertThat(hosted.catalogue().getScenariosList())
                .extracting(Listing::getId)
                .startsWith("crossroads")
                .endsWith("thaw");
        assertThat(hosted.catalogue().getPacksList()).containsExactly("frost.yaml");
        Setup thaw = Setup.newBuilder().setScenario("thaw").build();
        assertThat(hosted.seats(thaw)).hasSize(2);
        assertThatThrownBy(() -> ruleset.seats(thaw)).hasMessageContaining("no mission 'thaw'");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            - hail        | - sleet           | 16 | disciplines[0].powers[1]      | no power or weapon
            cinder-host   | orks              | 23 | missions[0].armies[1]         | no bundled army
            Marshland     | Tundra            | 25 | missions[0].layouts[0]        | no layout
            width: 72     | width: 60         | 24 | missions[0].maps              | must lie on the table
            turns: 2      | turns: 0          | 22 | missions[0].turns             | 1 to 100
            range: 18     | range: 0          | 5  | powers[0].target              | needs a range
            strength: 4   | strength: 40      | 10 | powers[0].effects[0].strength | 1 to 20
            D6            | 6D6               | 9  | powers[0].effects[0].hits     | 0 to 30
            D6            | 100D2-170         | 9  | powers[0].effects[0].hits     | 0 to 30
            name: Hail    | name: Tranquility | 2  | powers[0]                     | names both
            """)
    void aMistakeNamesTheFileTheLineAndTheField(String right, String wrong, int line, String field, String cause) {
        assertThatThrownBy(() -> hosting(PACK.replace(right, wrong)))
                .hasMessageStartingWith("frost.yaml, line " + line + ",")
                .hasMessageContainingAll(field + ": ", cause);
    }

    @Test
    void aPastedNoBreakSpaceIsNamed() {
        assertThatThrownBy(() -> hosting(PACK.replace("name: Hail", "name:\u00a0Hail")))
                .hasMessageContaining("no-break space");
    }

    @Test
    void theNumberOfEntriesIsBounded() {
        String many = IntStream.range(0, 501)
                .mapToObj(i -> "{name: L" + i + "}")
                .collect(Collectors.joining(", ", "layouts: [", "]"));
        assertThatThrownBy(() -> hosting(many)).hasMessageContaining("500 layouts");
    }

    @Test
    void aCorrectedBaseChangesThoseModelsAndNoOthers() {
        Map<String, String> expected = BaseSizes.of(ruleset.army(DUELLISTS));
        String model = ruleset.corrections(DUELLISTS).get(0).getName();
        expected.put(model, "55");
        assertThat(BaseSizes.of(ruleset.army(ruleset.corrected(DUELLISTS, Map.of(model, "55 mm")))))
                .isEqualTo(expected);
        assertThatThrownBy(() -> ruleset.corrected(DUELLISTS, Map.of(model, "1.5")))
                .hasMessageContaining("10 to 500");
        assertThatThrownBy(() -> ruleset.corrected(DUELLISTS, Map.of("Nobody", "40")))
                .hasMessageContainingAll("no model 'Nobody'", model);
    }
}
