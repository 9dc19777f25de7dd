package dev.warptable.battle.reaction;

import static dev.warptable.battle.Fight.point;
import static dev.warptable.battle.Fight.toward;
import static dev.warptable.battle.Scene.battle;
import static dev.warptable.battle.Scene.scene;
import static dev.warptable.battle.Squad.BLUE;
import static dev.warptable.battle.Squad.RED;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static dev.warptable.proto.battle.Status.STATUS_PINNED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.Fight;
import dev.warptable.battle.Squad;
import dev.warptable.battle.army.ModelType;
import dev.warptable.battle.pack.Settings;
import dev.warptable.battle.pack.Terrain;
import dev.warptable.engine.Commands;
import dev.warptable.proto.battle.BattleEvent;
import dev.warptable.proto.battle.Location;
import dev.warptable.proto.battle.Status;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReactionsTest {
    @Test
    void returnFireStandsWhenTheAttackerThenHoldsItsFire() {
        var fight = battle(
                        red("a").rifle().gun("Pistol", "R: 12, FP: 1, RS: 4, D: 1"),
                        blue("b").rifle())
                .shoot("a", "b")
                .take("return-fire", "b");
        fight.dice(6, 6).take("fire", "a", Commands.choice(Integer.toString(fight.modelId("a")), "Hold fire"));
        assertThat(fight.models("a")).isEmpty();
    }

    private static Fight shotAt(Squad target) {
        return battle(
                        red("a").rifle(),
                        red("b").rifle().at(16, 20),
                        red("c").rifle().at(12, 20),
                        target,
                        blue("other").rifle().at(24, 30),
                        blue("third").rifle().at(28, 30))
                .shoot("a", "squad");
    }

    @ParameterizedTest
    @CsvSource({"1500,1", "1501,2", "3500,2", "3501,3", "5000,3", "5001,4"})
    void thePointsLimitSetsTheReactivePlayersPoints(int limit, int points) {
        var fight = scene(red("a"), blue("b"))
                .settings(new Settings(limit, false, false))
                .start();
        assertThat(List.of(fight.side(RED).getReactionPoints(), fight.side(BLUE).getReactionPoints()))
                .containsExactly(0, points);
        fight.toTurn(1, BLUE);
        assertThat(List.of(fight.side(RED).getReactionPoints(), fight.side(BLUE).getReactionPoints()))
                .containsExactly(points, 0);
    }

    @Test
    void aUnitReactsOnceAPlayerTurnAndThePointsRunOut() {
        var fight = shotAt(blue("squad").rifle()).take("return-fire", "squad");
        assertThat(fight.shoot("b", "other")
                        .take("return-fire", "other")
                        .shoot("c", "third")
                        .told("reacts"))
                .hasSize(2);
        assertThat(fight.decision().getKind()).as("no third window").isEqualTo("charges.SELECT");
        assertThat(shotAt(blue("squad").rifle())
                        .take("return-fire", "squad")
                        .shoot("b", "squad")
                        .decision()
                        .getSeat())
                .isEqualTo(RED);
    }

    @ParameterizedTest
    @CsvSource({"STATUS_STUNNED,false", "STATUS_ROUTED,false", "STATUS_PINNED,true", "STATUS_SUPPRESSED,true"})
    void stunnedAndRoutedUnitsMakeNoReactionPsychicOrNot(Status status, boolean may) {
        var fight = shotAt(blue("squad").rifle().psyker("Force Barrier").under(status));
        assertThat(fight.offers("return-fire", "squad")).isEqualTo(may);
        assertThat(fight.offers("power/forcebarrier", "squad")).isEqualTo(may);
    }

    @Test
    void automataDoNotReact() {
        assertThat(shotAt(blue("squad").rifle().is(ModelType.AUTOMATA))
                        .decision()
                        .getSeat())
                .isEqualTo(RED);
    }

    @Test
    void aPsychicReactionIsNeverOfferedInItsOwnersTurnOrOutsideItsWindow() {
        var fight = battle(
                        red("seer").rifle().psyker("Force Barrier"),
                        blue("squad").rifle())
                .shoot("seer", "squad")
                .take("return-fire", "squad");
        assertThat(fight.told("shoots at")).hasSize(2);
        assertThat(fight.decision().getKind())
                .as("Red was not asked about the Return Fire")
                .isEqualTo("charges.SELECT");
        assertThat(shotAt(blue("squad").rifle().psyker("Resurrection")).offers("power/resurrection", "squad"))
                .isFalse();
    }

    @Test
    void aPsychicReactionIsPaidOnDeclaringUnlessItSaysOnAPass() {
        assertThat(shotAt(blue("squad").psyker("Force Barrier"))
                        .dice(6, 5)
                        .cast("Force Barrier", "squad")
                        .side(BLUE)
                        .getReactionPoints())
                .isEqualTo(1);
        assertThat(shotAt(blue("squad").psyker("Stoneskin"))
                        .dice(6, 5)
                        .cast("Stoneskin", "squad")
                        .side(BLUE)
                        .getReactionPoints())
                .isEqualTo(2);
        assertThat(shotAt(blue("squad").psyker("Stoneskin"))
                        .cast("Stoneskin", "squad")
                        .side(BLUE)
                        .getReactionPoints())
                .isEqualTo(1);
    }

    @Test
    void reactingCostsTheUnitNothingInItsOwnTurn() {
        var fight = shotAt(blue("squad").rifle().psyker("Force Barrier"))
                .cast("Force Barrier", "squad")
                .toTurn(1, BLUE);
        assertThat(fight.offers("move", "squad")).isTrue();
        assertThat(fight.toStage("shooting.SELECT").offers("shoot", "squad")).isTrue();
    }

    @Test
    void returnFireComesBeforeCasualtiesSoTheSlainShootToo() {
        var fight = shotAt(blue("squad").rifle()).dice(6, 6, 6, 6).take("return-fire", "squad");
        assertThat(fight.story())
                .containsSubsequence(
                        "Blue squad takes 1 wound (no save): slain.",
                        "Blue squad shoots at Red a.",
                        "Red a is destroyed.",
                        "Blue squad is destroyed.");
    }

    @Test
    void returnFireCausesNoChecks() {
        var fight = battle(red("a").count(2).rifle(), blue("squad").rifle("Pinning (1)", "Stun (1)"))
                .shoot("a", "squad")
                .dice(1, 1, 6, 6)
                .take("return-fire", "squad")
                .toTurn(1, BLUE);
        assertThat(fight.models("a")).hasSize(1);
        assertThat(fight.told(" check ")).isEmpty();
    }

    @Test
    void aVehicleReturnsFireOnlyWithDefensiveWeapons() {
        var heavy = "R: 24, FP: 1, RS: 9, D: 1";
        var fight = shotAt(blue("squad")
                        .vehicle()
                        .at(21, 30)
                        .rifle()
                        .gun("Cannon", heavy)
                        .gun("Sponson lance", heavy + ", traits: [Sponson Mounted]"))
                .take("return-fire", "squad")
                .finishAttack();
        assertThat(fight.told("1 shot"))
                .extracting(line -> line.substring(0, line.indexOf(',')))
                .containsExactly("Rifle", "Rifle", "Sponson lance");
    }

    @Test
    void repositionMovesUpToInitiativeAfterAnEnemyEndsWithinTwelveInches() {
        var fight = battle(
                        red("a").at(20, 14),
                        blue("squad"),
                        blue("far").at(40, 40),
                        blue("stuck").at(24, 30).under(STATUS_PINNED))
                .move("a", 20, 19);
        assertThat(fight.refusal("reposition", "far")).contains("within 12");
        assertThat(fight.refusal("reposition", "stuck")).contains("Pinned");
        assertThat(fight.refusal("reposition", "squad", fight.route("squad", 20, 34.01)))
                .contains("cannot move that far");
        assertThat(fight.take("reposition", "squad", toward(20, 40))
                        .model("squad")
                        .getPosition())
                .isEqualTo(point(20, 34));
        assertThat(fight.story()).contains("Blue squad reacts with Reposition (1 reaction point left).");
    }

    @Test
    void repositionIgnoresDifficultTerrainAndMayEndByEmbarking() {
        var fight = scene(red("a"), blue("squad"), blue("carrier").vehicle().at(20, 38))
                .terrain(Terrain.Kind.LIGHT_COVER, 15, 28, 25, 35)
                .start()
                .move("a", 20, 21);
        fight.take("reposition", "squad", fight.route("squad", 20, 34), fight.units("transport", "carrier"));
        assertThat(fight.unit("squad").getLocation()).isEqualTo(Location.LOCATION_EMBARKED);
    }

    @Test
    void aRuleCanMakeAReactionFreeButNotAPsychicOne() {
        Function<String, Integer> pointsLeft = verb -> battle(
                        red("a").rifle(),
                        blue("b").rifle().psyker("Force Barrier").rule("Quick Wits"))
                .shoot("a", "b")
                .take(verb, "b")
                .events(BattleEvent::hasReaction)
                .get(0)
                .getReaction()
                .getPointsLeft();
        assertThat(pointsLeft.apply("return-fire")).isEqualTo(2);
        assertThat(pointsLeft.apply("power/forcebarrier")).isEqualTo(1);
    }
}
