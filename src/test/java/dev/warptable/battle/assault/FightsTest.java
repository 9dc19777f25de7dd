package dev.warptable.battle.assault;

import static dev.warptable.battle.Scene.battle;
import static dev.warptable.battle.Squad.RED;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static dev.warptable.proto.battle.Status.STATUS_STUNNED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.Fight;
import dev.warptable.battle.Squad;
import dev.warptable.battle.army.ModelType;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.engine.Commands;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FightsTest {
    /** Plays Red's first turn, in which the two are already locked, with these dice for the fight. */
    private static Fight fight(Squad red, Squad blue, Integer... dice) {
        return battle(red, blue.inCombat(), red("idle").at(3, 3), blue("spare").at(45, 45))
                .dice(dice)
                .untilTold("The combat of");
    }

    private static String firstStrike(Fight fight) {
        return fight.told("Red a strikes at").get(0);
    }

    @ParameterizedTest
    @CsvSource({"8,4,2", "5,4,3", "4,4,4", "3,4,5", "4,7,5", "4,8,6", "1,0,4"})
    void theMeleeHitTable(int attacker, int defender, int target) {
        assertThat(firstStrike(fight(red("a").stat(Stat.WS, attacker), blue("b").stat(Stat.WS, defender))))
                .contains("needing " + target + "+");
    }

    @Test
    void theHigherInitiativeStrikesFirstAndItsVictimsDoNotStrike() {
        assertThat(fight(red("a").sword().stat(Stat.I, 5), blue("b"), 6, 6).told("Blue b strikes"))
                .isEmpty();
    }

    @Test
    void equalInitiativeIsSimultaneous() {
        var fight = battle(red("a").sword(), blue("b").sword().inCombat())
                .dice(6, 6, 6, 6)
                .toEnd();
        assertThat(fight.story()).contains("Red a is destroyed.", "Blue b is destroyed.");
    }

    @Test
    void anyStatusMakesCombatInitiativeOne() {
        assertThat(firstStrike(fight(red("a").under(STATUS_STUNNED), blue("b"))))
                .contains("Initiative 1");
    }

    @Test
    void aWeaponAddsToMultipliesOrReplacesItsBearersCharacteristics() {
        var fight = fight(
                red("a").meleeWeapon("Maul", "IM: '-3', AM: 3, SM: x2, D: 1"),
                blue("b").stat(Stat.T, 7),
                1,
                6,
                1,
                1,
                1);
        assertThat(firstStrike(fight)).contains("Initiative 1", "3 attacks");
        assertThat(fight.told("from Maul")).singleElement().asString().contains("needing 3+");
    }

    @Test
    void aModelWithNoWeaponStrikesAtOneLessStrength() {
        assertThat(fight(red("a"), blue("b"), 6, 1).told("from Bare hands").get(0))
                .contains("needing 5+");
    }

    @Test
    void modelsPileInAndOnlyThoseEngagedAttack() {
        var fight = fight(
                red("a").count(3)
                        .and("laggard")
                        .stat(Stat.I, 0)
                        .and("straggler")
                        .stat(Stat.I, 0)
                        .spaced(3.1),
                blue("b").wounds(9));
        assertThat(fight.story()).contains("Red a piles in.");
        assertThat(fight.told("Red a strikes")).singleElement().asString().contains("3 attacks");
    }

    @Test
    void aPsychicMeleeWeaponIsOneChoiceAmongOthersAndNeedsAPsyker() {
        var fight = battle(
                        red("a").discipline("Biomancy").sword(),
                        red("idle").at(3, 3),
                        blue("b").inCombat().wounds(9))
                .toStage("fight.ACTIVE_WEAPONS");
        assertThat(fight.decision().getOptions(0).getParameters(0).getChoice().getChoicesList())
                .containsExactly("Biomantic Slam", "Biomantic Slam with Force", "Sword");
        fight.dice(1, 2, 1, 6, 6)
                .answer("fight", Commands.choice("" + fight.modelId("a"), "Biomantic Slam with Force"));
        assertThat(fight.model("b").getWounds()).isEqualTo(5);
        assertThat(firstStrike(fight(red("a").knows("Force sword"), blue("b")))).contains("Bare hands");
    }

    @Test
    void neitherCoverNorShroudedHelpsInMelee() {
        assertThat(fight(red("a").sword().stat(Stat.I, 5), blue("b").rule("Shrouded (2+)"), 6, 6)
                        .story())
                .contains("Blue b takes 1 wound (no save): slain.");
    }

    @Test
    void impactCountsOnlyAfterAnOrderedCharge() {
        Function<Squad, Fight> charge = unit -> battle(
                        unit.sword().rule("Impact (A)"), blue("b").at(20, 21.5).wounds(9))
                .charge("a", "b");
        assertThat(firstStrike(charge.apply(red("a")))).contains("2 attacks");
        assertThat(firstStrike(charge.apply(red("a").under(STATUS_STUNNED)))).contains("1 attack ");
        assertThat(firstStrike(fight(red("a").sword("Impact (A)"), blue("b")))).contains("1 attack ");
    }

    @Test
    void hatredAddsOneToWoundAgainstItsObject() {
        Function<Squad, String> wound = enemy -> fight(red("a").sword().rule("Hatred (Psykers)"), enemy, 6, 1)
                .told("from Sword")
                .get(0);
        assertThat(wound.apply(blue("b").psyker())).contains("needing 3+");
        assertThat(wound.apply(blue("b"))).contains("needing 4+");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Reaping Blow (1)", "Reaper of Hosts", "Underdog (1)"})
    void theOutnumberedGainAttacksWithBulkyModelsCountingForMore(String rule) {
        assertThat(firstStrike(fight(red("a").sword().rule(rule), blue("b").rule("Bulky (2)"))))
                .contains("2 attacks");
        assertThat(firstStrike(fight(red("a").sword().rule(rule), blue("b")))).contains("1 attack ");
    }

    @Test
    void phageLowersACharacteristicOnceForTheRestOfTheBattle() {
        var fight = fight(
                red("a").sword("Phage (T)").stat(Stat.A, 2).stat(Stat.I, 5),
                blue("b").wounds(9),
                6,
                6,
                6,
                6);
        assertThat(fight.toTurn(2, RED).stat("b", "T")).isEqualTo("3 (Weakened -1)");
    }

    @Test
    void aVehicleIsHitOnItsRearAtWeaponSkillOneAndLocksNobodyAndDetonationIsOnlyForSuch() {
        Supplier<Squad> sapper = () -> red("a").meleeWeapon("Bomb", "AM: 1, SM: 6, D: 2, rules: [Detonation]");
        var fight = battle(
                        sapper.get(), blue("tank").vehicle().stat(Stat.REAR, 10).at(20, 24))
                .dice(2, 5)
                .charge("a", "tank");
        assertThat(fight.told("Bomb"))
                .containsExactly(
                        "Red a strikes at Initiative 4 with Bomb, 1 attack [2] needing 2+: 1 hit.",
                        "1 hit from Bomb on the rear of Blue tank [5] needing 5+: 1 penetrating, 0 glancing.");
        assertThat(fight.unit("a").getLocked()).isFalse();
        assertThat(firstStrike(fight(sapper.get(), blue("b")))).contains("Bare hands");
    }

    @Test
    void rapierCrewPutsShotsOnTheCarriageAndBlowsOnTheCrewWithoutWhomItIsLost() {
        Supplier<Squad> battery = () -> blue("b")
                .rule("Rapier Crew")
                .and("carriage")
                .rule("Rapier Crew")
                .stat(Stat.T, 6)
                .wounds(2);
        var shot = battle(red("a").rifle(), battery.get()).dice(6, 6).shootOut("a", "b");
        assertThat(shot.told("from Rifle").get(0)).contains("needing 6+");
        assertThat(shot.model("carriage").getWounds()).isEqualTo(1);
        assertThat(fight(red("a").sword().stat(Stat.I, 5), battery.get(), 6, 4).story())
                .contains("Blue b is destroyed.");
    }

    @Test
    void theActivePlayerOrdersTheCombats() {
        var fight = battle(
                        red("a"),
                        blue("b").inCombat(),
                        red("c").at(5, 20),
                        blue("d").at(5, 21))
                .toStage("combats.ORDER");
        assertThat(fight.answer("order", fight.units("order", "c"))
                        .told("strikes at")
                        .get(0))
                .startsWith("Red c");
    }

    @Test
    void aStunFromForcePerilsSlowsThoseWhoDeclaredBeforeThePsykerToo() {
        var fight = battle(
                        red("a").sword().and("seer").psyker("Force sword"),
                        blue("b").count(2).inCombat())
                .toStage("fight.ACTIVE_WEAPONS");
        fight.dice(3, 3).answer("fight", Commands.choice("" + fight.modelId("seer"), "Force sword with Force"));
        assertThat(fight.told("Red a strikes")).hasSize(2).allMatch(line -> line.contains("Initiative 1 (Stunned -3)"));
    }

    @Test
    void aStatusGainedInOneStepSlowsTheStrikesThatAreStillToCome() {
        var fight = fight(
                red("a").sword("Shock (Stunned)").stat(Stat.I, 5), blue("b").is(ModelType.WALKER), 6, 1);
        assertThat(fight.told("Blue b strikes")).singleElement().asString().contains("Initiative 1 (Stunned -3)");
    }

    @Test
    void aWeaponCanTakeCombatInitiativeToZeroWhichIsAfterAUnitUnderAStatus() {
        var fight = fight(
                red("a").stat(Stat.I, 3).meleeWeapon("Fist", "IM: '-3', D: 1"),
                blue("b").under(STATUS_STUNNED));
        assertThat(fight.told("strikes at").get(1)).startsWith("Red a strikes at Initiative 0 (Fist -3)");
    }

    @Test
    void aChargeThatArrivedInOrderKeepsItsImpactWhenTheUnitIsStunnedLater() {
        var fight = battle(
                        red("a").psyker("Force sword").rule("Impact (A)"),
                        blue("b").at(20, 21.5))
                .charge("a", "b");
        fight.dice(3, 3).answer("fight", Commands.choice("" + fight.modelId("a"), "Force sword with Force"));
        assertThat(firstStrike(fight)).contains("(Stunned -3)", "2 attacks (Impact +1)");
    }

    @Test
    void onlyBulkyMakesAModelCountForMoreWhenAskingWhoIsOutnumbered() {
        Supplier<Squad> reaper = () -> red("a").sword("Reaping Blow (1)");
        assertThat(firstStrike(
                        fight(reaper.get(), blue("b").is(ModelType.WALKER).wounds(5))))
                .contains("1 attack ");
        assertThat(firstStrike(fight(
                        reaper.get().is(ModelType.PARAGON).wounds(5), blue("b").count(2))))
                .contains("2 attacks");
    }

    @Test
    void aGroupsAttacksNameEachCauseOnceWithItsTotal() {
        var fight = fight(
                red("a").count(2).meleeWeapon("Claws", "AM: '+1', D: 1, rules: [Reaping Blow (2)]"),
                blue("b").count(3));
        assertThat(firstStrike(fight)).contains("8 attacks (Claws +2, Reaping Blow +4)");
    }

    @Test
    void aModelWhoseAttacksAreReducedToNoneMakesNoneWhateverItsWeaponAdds() {
        var fight = fight(red("a").rule("Weakened (A)").meleeWeapon("Claws", "AM: '+1', D: 1"), blue("b"));
        assertThat(fight.told("Red a strikes")).isEmpty();
    }

    @Test
    void aModelWhoseStrengthIsReducedToNoneCannotWoundWhateverItsWeaponAdds() {
        var fight = fight(
                red("a").stat(Stat.S, 1).rule("Weakened (S)").meleeWeapon("Maul", "SM: '+4', D: 1"), blue("b"), 6, 6);
        assertThat(fight.told("from Maul")).singleElement().asString().endsWith(": 0 wounds.");
    }

    @Test
    void aModelWithNoMovementDoesNotPileIn() {
        var fight = fight(red("a"), blue("b").count(2).stat(Stat.M, 0).spaced(2.5));
        assertThat(fight.told("piles in")).isEmpty();
    }

    @Test
    void aModelThatPilesInAheadOfItsSquadKeepsTheUnitInCoherency() {
        var fight = fight(
                red("a").and("link").stat(Stat.I, 9).and("rear").stat(Stat.M, 0).spaced(2.9),
                blue("b").wounds(9));
        assertThat(Plane.distance(
                        fight.model("link").getPosition(), fight.model("rear").getPosition()))
                .isLessThanOrEqualTo(298);
    }

    @Test
    void aPileInDoesNotSplitAUnitBetweenTwoEnemies() {
        var fight = fight(
                red("a").and("link").and("far").spaced(2.9), blue("b").count(2).spaced(5.8));
        assertThat(Stream.of("a", "far"))
                .allMatch(end -> Plane.distance(
                                fight.model("link").getPosition(),
                                fight.model(end).getPosition())
                        <= 298);
    }

    @Test
    void aBlowNamesWhatChangedTheStrikersSkillAndStrength() {
        assertThat(firstStrike(fight(red("a").rule("Weakened (WS)").rule("Weakened (S)"), blue("b"))))
                .contains("(WS 3: Weakened -1; S 3: Weakened -1)");
    }
}
