package dev.warptable.battle;

import static dev.warptable.battle.Fight.toward;
import static dev.warptable.battle.Scene.battle;
import static dev.warptable.battle.Scene.scene;
import static dev.warptable.battle.Squad.BLUE;
import static dev.warptable.battle.Squad.RED;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.army.ModelType;
import dev.warptable.battle.army.SubType;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.engine.Commands;
import dev.warptable.proto.Option;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Rules that any faction's catalogue may use. */
class CommonRulesTest {
    private static final String CANNON = "R: 24, FP: 1, RS: 9, D: 1";

    @Test
    void combiFiresTwoProfilesTogetherWhileTheLimitedOneLasts() {
        var fight = battle(
                        red("a").gun("Bolter", "R: 24, FP: 2, RS: 4, D: 1, rules: [Combi]")
                                .gun("Melta", CANNON + ", rules: [Combi, Limited (1)]"),
                        blue("b"))
                .shootOut("a", "b");
        assertThat(fight.told(" needing 3+: 0 hits")).hasSize(2);
        assertThat(fight.toTurn(2, RED).shootOut("a", "b").told("Melta, ")).hasSize(1);
    }

    @Test
    void firestormVolleysAtFullSkillAndMayThenStop() {
        var fight = battle(
                        red("a").rule("Firestorm").gun("Carbine", "R: 18, FP: 1, RS: 4, D: 1, traits: [Assault]"),
                        blue("b"))
                .charge("a", "b")
                .answer("pass");
        assertThat(fight.story())
                .containsSequence("Carbine, 1 shot [2] needing 3+: 0 hits.", "The charge of Red a is called off.");
    }

    @ParameterizedTest
    @CsvSource({"4,1", "3,2"})
    void armourBreakerMayAddDamageToAPenetratingHit(int face, int left) {
        var fight = battle(
                        red("a").gun("Cannon", CANNON + ", rules: [Armour-Breaker (4+)]"),
                        blue("tank").vehicle())
                .dice(6, 6, face)
                .shootOut("a", "tank");
        assertThat(fight.model("tank").getWounds()).isEqualTo(left);
    }

    @Test
    void aShotSelectorGivesTheChosenRule() {
        var fight = battle(red("a").rifle("Shot Selector"), blue("b"))
                .shoot("a", "b")
                .dice(6, 1)
                .take("fire", "a", Commands.choice("shot-selector", "Suppressive (2)"));
        assertThat(fight.told("Suppressive -2")).hasSize(1);
    }

    @Test
    void rapidTrackingLetsABigGunIntercept() {
        Function<String, Boolean> intercepts = rules -> scene(
                        red("a").inReserves(),
                        red("idle"),
                        blue("tank").vehicle().at(30, 25).gun("Cannon", CANNON + rules))
                .start(6)
                .take("arrive", "a", toward(30, 6))
                .offers("intercept", "tank");
        assertThat(List.of(intercepts.apply(", rules: [Rapid Tracking]"), intercepts.apply("")))
                .containsExactly(true, false);
    }

    @Test
    void neverBackDownMustIssueAndAcceptChallenges() {
        UnaryOperator<Squad> proud = squad -> squad.is(SubType.CHAMPION).rule("Never Back Down");
        var fight = battle(proud.apply(red("a")), proud.apply(blue("b")).inCombat());
        assertThat(fight.decision().getOptionsList())
                .extracting(Option::getLabel)
                .containsExactly("Challenge with a");
        assertThat(fight.pass().decision().getOptionsList())
                .extracting(Option::getLabel)
                .containsExactly("Accept with b");
    }

    @Test
    void aDropPodStartsInReservesMustDeepStrikeAndEmptiesForGood() {
        var fight = scene(
                        red("pod").vehicle().rule("Orbital Assault Vehicle").rule("Impact Reactive Doors"),
                        red("a"),
                        red("c"),
                        blue("b"))
                .deploy(1, 6, 1, 6, 1);
        fight.take("embark", "a").toTurn(1, BLUE).dice(6).toStage("reserves.ENTER");
        assertThat(fight.refusal("arrive", "pod")).contains("must Deep Strike");
        fight.take("deep-strike", "pod", toward(24, 24)).toTurn(3, RED);
        assertThat(fight.story()).contains("Red a disembarks from Red pod.");
        assertThat(fight.offers("embark", "a")).isFalse();
    }

    @Test
    void eachVoidShieldStopsOnePenetratingHit() {
        var fight = battle(
                        red("a").count(3).gun("Cannon", CANNON),
                        blue("tank").vehicle().rule("Void Shields (2)"))
                .dice(6, 6, 6, 6, 6, 6)
                .shootOut("a", "tank");
        assertThat(fight.model("tank").getWounds()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({
        "Dreadnought Transport,WALKER,true",
        "Dreadnought Transport,INFANTRY,false",
        "Drop Transport,WALKER,false",
        "Heavy Drop Transport,WALKER,true",
        "Fast (1),WALKER,false"
    })
    void someTransportsCarryAWalker(String rule, ModelType type, boolean carried) {
        var carrier =
                red("carrier").vehicle().stat(Stat.CAPACITY, 10).rule(rule).at(20, 17);
        assertThat(battle(red("a").is(type).rule("Bulky (7)"), carrier, blue("b"))
                        .offers("embark", "a"))
                .isEqualTo(carried);
    }
}
