package dev.warptable.battle;

import static dev.warptable.battle.Squad.RED;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.google.protobuf.ByteString;
import dev.warptable.battle.army.Army;
import dev.warptable.battle.rules.entry.Effect;
import dev.warptable.content.Packs;
import dev.warptable.proto.Document;
import dev.warptable.proto.Setup;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Plays the examples of the guide to packs as it prints them, and holds the pages of the format to the code. */
class PackGuideTest {
    private static final String GUIDE = "build/packs.md";
    private static final String FORMAT = "reference/pack-format.md";
    private static final String POWERS = "reference/pack-powers.md";
    private static final String YAML_BLOCK = "(?s)```yaml\\R(.*?)```";
    private static final String CLOSE_RANKS = "power/closeranks";
    private static final int NEAR = 14;
    private static final int FAR = 24;

    /** Two armies that stand still, about 4 inches less than the table's depth apart. */
    private static final String RANGE = """
            missions:
              - {id: range, name: Range, width: 24, depth: DEPTH, turns: 3, armies: [duellists, duellists],
                 maps: [Lines], deployed: true, redFirst: true, holdGround: true}
            maps:
              - name: Lines
                zones:
                  - outline: [[0, 0], [24, 0], [24, 4], [0, 4]]
                  - outline: [[0, FRONT], [24, FRONT], [24, DEPTH], [0, DEPTH]]
            """;

    private static Stream<MatchResult> inPage(String page, String regex) {
        try {
            return Pattern.compile(regex)
                    .matcher(Files.readString(Path.of("../docs", page)))
                    .results();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The guide's file in which this name is first defined. */
    private static String example(String name) {
        return inPage(GUIDE, YAML_BLOCK)
                .map(block -> block.group(1))
                .filter(text -> text.contains("name: " + name))
                .findFirst()
                .orElseThrow();
    }

    private static Document file(String text) {
        return Document.newBuilder()
                .setName("own.yaml")
                .setContent(ByteString.copyFromUtf8(text))
                .build();
    }

    private static BattleRuleset loading(String pack) {
        return new BattleRuleset().with(List.of(file(pack)));
    }

    private static Fight play(int depth, Squad red, Squad blue, String... packs) {
        Setup.Builder setup = Setup.newBuilder()
                .setScenario("range")
                .addPacks(file(RANGE.replace("DEPTH", "" + depth).replace("FRONT", "" + (depth - 4))));
        Stream.of(packs).map(PackGuideTest::file).forEach(setup::addPacks);
        List<Document> armies = Stream.of(red, blue)
                .map(squad -> Packs.write(new Army("Army", 0, List.of(squad.sheet()), List.of(), List.of())))
                .map(yaml -> file("").toBuilder()
                        .setContent(ByteString.copyFrom(yaml))
                        .build())
                .toList();
        BattleRuleset ruleset = new BattleRuleset();
        BattleRules rules = ruleset.load(ruleset.pin(setup.build(), armies));
        return new Fight(rules, rules.lineup());
    }

    /** A hit, and then a 3 to wound, which needs a strength above the Toughness. */
    private static List<String> shotWithPointBlank(int depth, String... packs) {
        return play(depth, red("a").rifle().rule("Point Blank (1)"), blue("b"), packs)
                .dice(6, 3)
                .shootOut("a", "b")
                .told("1 hit from");
    }

    @Test
    void theConditionalRuleWoundsWhereThePlainShotFailsButOnlyWithinItsRange() {
        String plain = "1 hit from Rifle on Blue b [3] needing 4+: 0 wounds.";
        assertThat(shotWithPointBlank(NEAR, example("Point Blank")))
                .containsExactly("1 hit from Rifle on Blue b (S 5: Point Blank +1) [3] needing 3+: 1 wound.");
        assertThat(shotWithPointBlank(NEAR)).containsExactly(plain);
        assertThat(shotWithPointBlank(FAR, example("Point Blank"))).containsExactly(plain);
    }

    @Test
    void anXMayBeWrittenWithAPlusSign() {
        assertThat(shotWithPointBlank(NEAR, example("Point Blank").replace("add: X", "add: +X")))
                .isEqualTo(shotWithPointBlank(NEAR, example("Point Blank")));
    }

    @Test
    void theConditionalRuleIsLookedUpAsTheGuideShows() {
        String shown = inPage(GUIDE, "rules --pack point-blank.yaml point blank 1\\R.*\\R +(.*)")
                .findFirst()
                .orElseThrow()
                .group(1);
        assertThat(loading(example("Point Blank")).glossary().find("point blank 1"))
                .singleElement()
                .matches(rule -> rule.getText().equals(shown));
    }

    /** The target has a gun, so that it is always asked whether to react. */
    private static Fight shotAt(int models, String... packs) {
        return play(NEAR, red("a").rifle(), blue("b").count(models).rifle(), packs)
                .shoot("a", "b")
                .toStage("window.SHOT_AT");
    }

    @Test
    void theReactionSavesAModelThatWouldBeSlainWithoutIt() {
        Fight with = shotAt(5, example("Close Ranks")).dice(6, 6, 4);
        assertThat(with.cast("Close Ranks", "b 1").finishAttack().models("b")).hasSize(5);
        assertThat(with.told("Feel No Pain 4+ [4]")).hasSize(1);

        Fight without = shotAt(5).dice(6, 6, 4);
        assertThat(without.offers(CLOSE_RANKS, "b 1")).isFalse();
        assertThat(without.finishAttack().models("b")).hasSize(4);
    }

    @Test
    void theReactionIsNotOfferedToAUnitThatFailsItsCondition() {
        assertThat(shotAt(4, example("Close Ranks")).offers(CLOSE_RANKS, "b 1")).isFalse();
    }

    @Test
    void theReactionIsOfferedAgainInALaterTurnOnlyIfItWasNotUsed() {
        Fight used = shotAt(5, example("Close Ranks")).cast("Close Ranks", "b 1");
        Fight kept = shotAt(5, example("Close Ranks"));
        Stream.of(used, kept)
                .forEach(fight -> fight.toTurn(2, RED).shoot("a", "b").toStage("window.SHOT_AT"));
        assertThat(kept.offers(CLOSE_RANKS, "b 1")).isTrue();
        assertThat(used.refusal(CLOSE_RANKS, "b 1")).contains("only once in a battle");
    }

    @Test
    void theCurseDealsItsHitsAndSlowsItsTarget() {
        Fight fight = play(
                        NEAR,
                        red("witch").psyker("Grave Frost").rifle(),
                        blue("b").wounds(9),
                        example("Grave Frost"))
                .dice(6, 5, 2, 4, 3)
                .cast("Grave Frost", "witch", "b");
        assertThat(fight.model("b").getWounds()).isEqualTo(8);
        assertThat(fight.stat("b", "M")).isEqualTo("4 (Grave Frost -2)");
    }

    @Test
    void theItemsGiveTheirSaveTheirReactionAndTheirWeaponRule() {
        Fight fight = play(
                        NEAR,
                        red("a").gun("Twin bolter", "R: 24, FP: 1, RS: 4, D: 1").gear("Blessed rounds"),
                        blue("b").wounds(9).gear("Tower shield"),
                        example("Tower shield"))
                .shoot("a", "b");
        assertThat(fight.offers("power/shieldwall", "b")).isTrue();
        assertThat(fight.dice(6, 6, 3).finishAttack().told("takes"))
                .containsExactly("Blue b takes 1 wound (invulnerable save 4+ [3]): loses 2 wounds, 7 left.");
    }

    @Test
    void everyEffectHasOneRow() {
        List<String> documented = inPage(POWERS, "(?ms)^\\| `do` \\|.*?\\R\\R")
                .flatMap(table -> table.group().lines().skip(2).filter(row -> !row.isEmpty()))
                .flatMap(row -> Stream.of(
                        row.substring(2, row.indexOf(" |")).replace("`", "").split(", ")))
                .toList();
        assertThat(documented)
                .containsExactlyInAnyOrderElementsOf(
                        Stream.of(Effect.class.getAnnotation(JsonSubTypes.class).value())
                                .map(JsonSubTypes.Type::name)
                                .toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {GUIDE, FORMAT, POWERS})
    void everyPackOnThePageLoads(String page) {
        assertThat(inPage(page, YAML_BLOCK).map(block -> block.group(1)).filter(text -> !text.contains("\nunits:")))
                .isNotEmpty()
                .allSatisfy(PackGuideTest::loading);
    }

    @Test
    void everyClauseInTheFormatsTableLoads() {
        List<String> clauses = inPage(FORMAT, "(?m)\\| `(\\{.*})` \\|$")
                .map(cell -> cell.group(1))
                .toList();
        assertThat(clauses).hasSizeGreaterThan(5);
        assertThat(loading("rules: [{name: All, effects: " + clauses + "}]")
                        .glossary()
                        .find("all"))
                .hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Point Blank | modify: strength | modify: strenght   | 6  | did you mean strength?
            Point Blank | during: shooting | during: shoting    | 6  | did you mean shooting
            Point Blank | when:            | if:                | 6  | unknown field 'if'
            Point Blank | add: X           | by: X              | 6  | unknown field 'by'
            Point Blank | during: shooting | other: Vehicle     | 6  | (choose from all, any,
            Point Blank | x: number        | trait: Loyalist    | 6  | needs an x
            Point Blank | modify: strength | allow: reroll hits | 6  | only they, take one or more of
            Close Ranks | minModels        | minModel           | 9  | did you mean minModels
            Close Ranks | once: battle     | once: fight        | 8  | once must be 'battle', 'player turn' or 'phase'
            Close Ranks | rule: Feel No    | rule: Feels No     | 11 | did you mean Feel No Pain?
            Close Ranks | window: shot at  | window: shooting   | 6  | in the caster's own turn
            """)
    void aSlipInAnExampleIsRefusedWithItsLineAndItsCause(
            String name, String right, String wrong, int line, String cause) {
        assertThatThrownBy(() -> loading(example(name).replace(right, wrong)))
                .hasMessageStartingWith("own.yaml, line " + line + ",")
                .hasMessageContaining(cause);
    }
}
