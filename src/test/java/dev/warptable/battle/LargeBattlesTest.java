package dev.warptable.battle;

import static dev.warptable.encounter.Sitting.document;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.warptable.battle.army.Army;
import dev.warptable.battle.army.BundledArmies;
import dev.warptable.battle.pack.BattleContent;
import dev.warptable.content.ContentException;
import dev.warptable.content.Packs;
import dev.warptable.engine.Commands;
import dev.warptable.engine.dice.KeyedDice;
import dev.warptable.engine.flow.Referee;
import dev.warptable.engine.state.MatchState;
import dev.warptable.proto.Command;
import dev.warptable.proto.Document;
import dev.warptable.proto.Fact;
import dev.warptable.proto.Setup;
import java.lang.management.ManagementFactory;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What armies near the limits cost, and which battles a server keeps off its event loops. */
class LargeBattlesTest {
    private static final BattleRuleset RULESET = new BattleRuleset();
    private static final Setup CROSSROADS = Setup.getDefaultInstance();
    private static final String PROFILE =
            "profile: {M: 7, WS: 4, BS: 4, S: 4, T: 4, W: 1, I: 4, A: 1, LD: 7, CL: 7, WP: 7, IN: 7}";
    private static final String SQUAD = "count: 10, " + PROFILE;
    private static final String TANK = "profile: {M: 12, BS: 4, FRONT: 12, SIDE: 11, REAR: 10, HP: 5, CAPACITY: 12}";
    private static final String SEERS = SQUAD + ", traits: [Psyker], powers: [Dread Chorus]";

    private static Document army(int units, String model) {
        String unit = "{name: Unit, models: [{name: Model, " + model + "}]}";
        return document("army.yaml", "{name: Host, units: " + Collections.nCopies(units, unit) + "}");
    }

    private static Referee referee(Setup setup, Document army) {
        return new Referee(RULESET.load(RULESET.pin(setup, List.of(army, army))));
    }

    private static MatchState play(Referee referee, MatchState state) {
        Command byDefault = Commands.timeout(state.decision());
        return state.apply(referee.play(state, state.decision().getSeat(), byDefault, KeyedDice.seeded(1)));
    }

    private static MatchState byDefaultUntil(String kind, Referee referee) {
        MatchState state = MatchState.empty(2).apply(referee.begin(KeyedDice.seeded(1)));
        while (!state.decision().getKind().equals(kind)) {
            state = play(referee, state);
        }
        return state;
    }

    /** Each place that is tried allocates, so the bytes count the work. */
    private static long bytesToDeployAll(int units, String model) {
        Referee referee = referee(CROSSROADS, army(units, model));
        MatchState state = byDefaultUntil("deployment.DEPLOY", referee);
        assertThat(state.decision().getOptions(0).getId()).isEqualTo("deploy-all");
        play(referee, state);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        play(referee, state);
        return threads.getCurrentThreadAllocatedBytes() - before;
    }

    @ParameterizedTest
    @ValueSource(strings = {SQUAD, TANK})
    void aUnitThatFindsItsZoneFullCostsOnePassOverTheZone(String model) {
        long hundred = bytesToDeployAll(100, model);
        long twoHundred = bytesToDeployAll(200, model);
        assertThat(twoHundred).isLessThan(3 * hundred);
        assertThat((twoHundred - hundred) / 100)
                .as("bytes for each further unit")
                .isLessThan(500_000);
    }

    @Test
    void theReasonsForMissingTargetsAreBoundedAndThoseForMissingOptionsAreAllThere() {
        Referee referee = referee(CROSSROADS, army(100, SEERS));
        MatchState state = byDefaultUntil("window.START_PHASE", referee);
        List<Fact> reasons = referee.query(state, state.decision().getSeat(), Commands.query(Referee.WHY_NOT))
                .getFactsList();
        assertThat(reasons.size()).isLessThanOrEqualTo(10_000 + 1000);
        long missing = reasons.stream()
                .filter(reason -> reason.getName().endsWith(":" + reason.getSubject()))
                .count();
        assertThat(missing + state.decision().getOptionsCount() - 1)
                .as("each seer's option, or why not")
                .isEqualTo(1000);
    }

    private static String weapons(int count, String profile) {
        return IntStream.range(0, count)
                .mapToObj(number -> "{name: W" + number + ", " + profile + "}")
                .collect(Collectors.joining(", ", ", weapons: [", "]"));
    }

    private static void assertRefused(Document army, String cause) {
        assertThatThrownBy(() -> RULESET.admit(CROSSROADS, 0, army))
                .isInstanceOf(ContentException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void anArmyWhoseTotalsWouldMakeOneStepHugeIsRefusedWithTheLimit() {
        assertRefused(
                army(200, SQUAD + ", powers: [Dread Chorus, Rust Hex]"),
                "4000 powers and reactions between them, more than the limit of 3000");
        assertRefused(army(200, SQUAD + weapons(11, "melee: {D: 1}")), "22000 weapon profiles");
        assertRefused(army(60, SQUAD + weapons(1, "ranged: {R: 9, FP: 100, RS: 4, D: 1}")), "60000 possible hits");
        assertRefused(
                army(3, SQUAD + weapons(1, "ranged: {R: 9, FP: 1, RS: 4, D: 1, rules: [Blast (200)]}")),
                "60000 possible hits");
        assertRefused(army(60, SQUAD + weapons(1, "melee: {AM: 100, D: 1}")), "60000 melee attacks");
    }

    @Test
    void aLimitThatOnlyAPacksWeaponsPassIsARefusalToo() {
        assertRefused(
                army(1, SQUAD + ", wargear: [Frag grenades]" + weapons(40, "melee: {D: 1}")),
                "41 weapons are more than the limit of 40, counting what packs give");
    }

    @Test
    void aStoredMatchWhoseArmiesPassTheTotalsPlaysOn() {
        Document file = army(60, SQUAD + weapons(1, "melee: {AM: 100, D: 1}"));
        Army army = Packs.read(file.getName(), file.getContent().toByteArray(), Army.class);
        Document none = Document.getDefaultInstance();
        BattleContent usual = RULESET.load(RULESET.pin(CROSSROADS, List.of(none, none)))
                .lineup()
                .content();
        byte[] stored = Packs.pin(new BattleContent(
                usual.mission(), usual.maps(), usual.terrain(), usual.settings(), usual.pack(), List.of(army, army)));
        assertThat(byDefaultUntil("move.SELECT", new Referee(RULESET.load(stored)))
                        .isOver())
                .isFalse();
    }

    private static boolean isHeavy(Referee referee) {
        MatchState state = MatchState.empty(2).apply(referee.begin(KeyedDice.seeded(1)));
        boolean heavy = referee.isHeavy(state, Commands.timeout(state.decision()));
        assertThat(referee.beginsHeavily()).isEqualTo(heavy);
        return heavy;
    }

    @Test
    void everyBundledArmyIsLightOnEveryMission() {
        for (var mission : BundledPacks.PACK.missions()) {
            for (String id : BundledArmies.ids()) {
                Setup setup = Setup.newBuilder().setScenario(mission.id()).build();
                assertThat(isHeavy(
                                referee(setup, Document.newBuilder().setName(id).build())))
                        .as(id + " on " + mission.id())
                        .isFalse();
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            10 | count: 10                                                            | false
            11 | count: 10                                                            | true
            26 | count: 1                                                             | true
            1  | count: 31                                                            | true
            1  | base: 10                                                             | true
            1  | base: 400                                                            | true
            1  | rules: [Fast (50)]                                                   | true
            6  | count: 10, powers: [Dread Chorus, Rust Hex]                          | true
            11 | weapons: [{name: Hose, ranged: {R: 9, FP: 100, RS: 4, D: 1}}]        | true
            """)
    void aBattleIsHeavyIfAnyMeasureOfAnArmyIsLarge(int units, String model, boolean heavy) {
        assertThat(isHeavy(referee(CROSSROADS, army(units, model + ", " + PROFILE))))
                .isEqualTo(heavy);
    }
}
