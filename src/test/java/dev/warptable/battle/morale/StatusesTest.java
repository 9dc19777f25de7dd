package dev.warptable.battle.morale;

import static dev.warptable.battle.Fight.point;
import static dev.warptable.battle.Scene.battle;
import static dev.warptable.battle.Scene.scene;
import static dev.warptable.battle.Squad.BLUE;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static dev.warptable.proto.battle.Status.STATUS_PINNED;
import static dev.warptable.proto.battle.Status.STATUS_ROUTED;
import static dev.warptable.proto.battle.Status.STATUS_STUNNED;
import static dev.warptable.proto.battle.Status.STATUS_SUPPRESSED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.Fight;
import dev.warptable.battle.army.ModelType;
import dev.warptable.battle.army.SubType;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.pack.Terrain;
import dev.warptable.engine.Commands;
import dev.warptable.engine.dice.Chance;
import dev.warptable.engine.dice.Odds;
import dev.warptable.proto.battle.BattleEvent;
import dev.warptable.proto.battle.Location;
import dev.warptable.proto.battle.Status;
import dev.warptable.proto.table.Modifier;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StatusesTest {
    @ParameterizedTest
    @CsvSource({"1,1", "2,1", "3,3", "4,6", "5,10", "6,15", "7,21", "8,26", "9,30", "10,33", "11,35", "12,35", "20,35"})
    void aCheckPassesAtOrUnderItsTargetAndDoubleOneAndSixAreCertain(int target, int outOf36) {
        assertThat(Odds.of(dice -> Check.roll(target, dice)).that(Check::passed))
                .isEqualTo(new Chance(outOf36, 36));
    }

    @ParameterizedTest
    @CsvSource({
        "Pinning,Cool,STATUS_PINNED",
        "Suppressive,Cool,STATUS_SUPPRESSED",
        "Stun,Cool,STATUS_STUNNED",
        "Panic,Leadership,STATUS_ROUTED"
    })
    void aWeaponsCheckWaitsUntilAllShootingIsOverEvenIfItsWoundIsSaved(String rule, String check, Status status) {
        var fight = battle(
                        red("a").rifle(rule + " (2)"),
                        red("b").rifle().at(16, 20),
                        blue("squad").stat(Stat.SAV, 3),
                        blue("idle").at(40, 40))
                .dice(6, 6, 6)
                .shootOut("a", "squad");
        assertThat(fight.statuses("squad")).isEmpty();
        fight.dice(2, 4).pass();
        assertThat(fight.told(check + " check")).first().asString().endsWith("6 against 5 (" + rule + " -2), failed.");
        assertThat(fight.story()).contains("Blue squad is " + Statuses.title(status) + " by " + rule + ".");
    }

    @Test
    void pinningAndPanicNeedAWoundButStunOnlyAHit() {
        var fight = battle(red("a").rifle("Pinning (1)", "Panic (1)", "Stun (1)"), blue("squad"))
                .dice(6, 1)
                .shootOut("a", "squad");
        assertThat(fight.told(" check ")).singleElement().asString().contains("for Stun");
    }

    @Test
    void severalWeaponsWithOneRuleCallForOneCheckAtTheLargestPenalty() {
        var fight = battle(
                        red("a").rifle("Stun (1)"), red("b").rifle("Stun (3)").at(16, 20), blue("squad"))
                .dice(6, 1, 6, 1)
                .shootOut("a", "squad")
                .shootOut("b", "squad");
        assertThat(fight.told(" check ")).singleElement().asString().contains("(Stun -3)");
    }

    @Test
    void losingAQuarterToOneAttackTestsLeadershipAndRoutingClearsTheRest() {
        var fight = battle(
                        red("a").rifle("Stun (1)"),
                        blue("squad").count(4).at(20, 25).under(STATUS_PINNED),
                        blue("idle").at(40, 40))
                .dice(6, 6, 6, 5)
                .shootOut("a", "squad");
        assertThat(fight.statuses("squad")).containsExactly(STATUS_ROUTED);
        assertThat(fight.told("Cool check")).isEmpty();
        assertThat(battle(red("a").rifle(), blue("squad").count(5))
                        .dice(6, 6)
                        .shootOut("a", "squad")
                        .told("Leadership"))
                .isEmpty();
    }

    @Test
    void heavyUnitsAreSteadierAndAutomataTakeNoStatus() {
        assertThat(battle(red("a").rifle("Stun (0)"), blue("squad").is(SubType.HEAVY))
                        .dice(6, 1)
                        .shootOut("a", "squad")
                        .told("Cool"))
                .singleElement()
                .asString()
                .contains("against 8 (Heavy +1)");
        assertThat(battle(red("seer").psyker("Dread Chorus"), blue("squad").is(ModelType.AUTOMATA))
                        .dice(6, 5)
                        .cast("Dread Chorus", "seer")
                        .statuses("squad"))
                .isEmpty();
    }

    @Test
    void eachStatusIsCheckedOnlyInItsOwnersEndPhase() {
        var fight = battle(
                        red("a").under(STATUS_STUNNED).under(STATUS_SUPPRESSED),
                        blue("b").under(STATUS_STUNNED))
                .dice(6, 5, 1, 2)
                .toTurn(1, BLUE);
        assertThat(fight.statuses("a")).containsExactly(STATUS_STUNNED);
        assertThat(fight.statuses("b")).containsExactly(STATUS_STUNNED);
    }

    @Test
    void anEmbarkedUnitKeepsItsStatuses() {
        var fight = battle(red("carrier").vehicle(), red("a").aboard("carrier").under(STATUS_STUNNED), blue("b"))
                .toTurn(1, BLUE);
        assertThat(fight.statuses("a")).containsExactly(STATUS_STUNNED);
    }

    @Test
    void aPinnedUnitCannotMoveAndASuppressedOneFiresSnapShots() {
        var fight = battle(
                red("a").under(STATUS_PINNED), red("b").rifle().at(16, 20).under(STATUS_SUPPRESSED), blue("squad"));
        assertThat(fight.refusal("move", "a")).isEqualTo("A Pinned unit cannot move.");
        assertThat(fight.shootOut("b", "squad").told("Rifle"))
                .singleElement()
                .asString()
                .contains("1 snap shot", "needing 5+");
    }

    @Test
    void aRoutedUnitFallsBackByInitiativeAndADie() {
        var fight = battle(red("a").count(2).under(STATUS_ROUTED), red("idle").at(40, 5), blue("b"));
        assertThat(fight.refusal("move", "a")).isEqualTo("A Routed unit can only fall back.");
        assertThat(fight.dice(3).pass().model("a 2").getPosition()).isEqualTo(point(21.5, 13));
    }

    @Test
    void atTheTableEdgeItRalliesSuppressedOrIsLost() {
        Function<Integer, Fight> flee = face -> battle(
                        red("a").at(20, 3).under(STATUS_ROUTED), red("idle").at(40, 5), blue("b"))
                .dice(1, face, 4, 6, 5)
                .pass();
        assertThat(flee.apply(3).statuses("a")).containsExactly(STATUS_SUPPRESSED);
        assertThat(flee.apply(5).unit("a").getLocation()).isEqualTo(Location.LOCATION_DESTROYED);
    }

    @Test
    void aUnitThatFallsBackGoesRoundEnemies() {
        var fight = battle(
                        red("a").under(STATUS_ROUTED),
                        red("idle").at(40, 5),
                        blue("b").at(20, 16))
                .dice(4)
                .pass();
        assertThat(fight.model("a").getPosition().getY()).isLessThan(1700);
        assertThat(fight.model("a").getPosition().getX()).isNotEqualTo(2000);
    }

    @Test
    void cavalryFallBackWithTwoDiceAndGainNothingFromCover() {
        var fight = battle(
                        red("a").is(ModelType.CAVALRY).under(STATUS_ROUTED),
                        red("idle").at(40, 5),
                        blue("b"))
                .dice(3, 4)
                .pass();
        assertThat(fight.model("a").getPosition()).isEqualTo(point(20, 9));
        var shot = scene(red("a").rifle(), blue("b").is(ModelType.CAVALRY))
                .terrain(Terrain.Kind.LIGHT_COVER, 15, 28, 25, 35)
                .start()
                .dice(6, 6, 6)
                .shootOut("a", "b");
        assertThat(shot.models("b")).isEmpty();
    }

    @Test
    void aRoutedUnitGainsNoOtherStatus() {
        var fight = battle(red("seer").psyker("Dread Chorus"), blue("squad").under(STATUS_ROUTED))
                .dice(6, 5)
                .cast("Dread Chorus", "seer");
        assertThat(fight.statuses("squad")).containsExactly(STATUS_ROUTED);
    }

    @Test
    void aCheckNamesTheStatusAtStakeAndAStatusThatEndsSaysWhy() {
        var fight = battle(red("a").rifle("Panic (0)"), blue("squad").wounds(2).under(STATUS_PINNED))
                .dice(6, 6, 6, 5)
                .shootOut("a", "squad");
        assertThat(fight.events(BattleEvent::hasCheck).get(0).getCheck().getStatus())
                .isEqualTo(STATUS_ROUTED);
        assertThat(fight.events(BattleEvent::hasStatus))
                .extracting(event -> event.getStatus().getCause())
                .startsWith("being Routed", "Panic");
    }

    @Test
    void aCheckThatFailsUnrolledCarriesTheModifiersThatMadeItZero() {
        var fight = battle(red("a").rifle("Stun (7)"), blue("squad")).dice(6, 1).shootOut("a", "squad");
        assertThat(fight.events(BattleEvent::hasCheck).get(0).getCheck().getModifiersList())
                .extracting(Modifier::getSource)
                .containsExactly("Stun");
    }

    @Test
    void anEffectForThePlayerTurnEndsBeforeStatusesAreShakenOff() {
        var fight = battle(red("a").under(STATUS_STUNNED), blue("b"));
        fight.rule(
                "modifier",
                fight.units("subject", "a"),
                Commands.choice("kind", "CL"),
                Commands.number("value", 3),
                Commands.choice("until", "player turn"));
        assertThat(fight.dice(4, 4).toTurn(1, BLUE).statuses("a")).containsExactly(STATUS_STUNNED);
    }
}
