package dev.warptable.battle.assault;

import static dev.warptable.battle.Fight.point;
import static dev.warptable.battle.Fight.toward;
import static dev.warptable.battle.Scene.battle;
import static dev.warptable.battle.Scene.scene;
import static dev.warptable.battle.Squad.RED;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static dev.warptable.proto.battle.Status.STATUS_PINNED;
import static dev.warptable.proto.battle.Status.STATUS_STUNNED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.Squad;
import dev.warptable.battle.army.SubType;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.pack.Terrain;
import dev.warptable.engine.Commands;
import dev.warptable.proto.Argument;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChargesTest {
    private static final Argument NO_SET_UP = Commands.choice("set-up", "No");
    private static final String CARBINE = "R: 18, FP: 1, RS: 4, D: 1, traits: [Assault]";

    /** Just under five inches away, so that a charge with no set-up move needs a 5. */
    private static Squad target() {
        return blue("b").at(20, 25.9);
    }

    @Test
    void theHigherOfTwoDiceMustCoverTheGap() {
        var fight = battle(red("a"), target()).dice(2, 5).charge("a", "b", NO_SET_UP);
        assertThat(fight.story())
                .containsSequence(
                        "Red a makes its charge roll [2 5] needing 5+: passed.",
                        "Red a makes its charge move.",
                        "The charge of Red a strikes home.");
        assertThat(fight.unit("b").getLocked()).isTrue();
    }

    @Test
    void aFailedChargeMovesNobodyAndMayStun() {
        var fight = battle(red("a"), target()).dice(4, 3, 6, 5).charge("a", "b", NO_SET_UP);
        assertThat(fight.story())
                .containsSequence("Red a is Stunned by the failed charge.", "The charge of Red a falls short.");
        assertThat(fight.model("a").getPosition()).isEqualTo(point(20, 20));
    }

    @ParameterizedTest
    @CsvSource({"2,1", "3,2", "6,3", "8,4", "10,5", "16,6"})
    void theSetUpMoveGrowsWithInitiativeAndMovement(int movement, int inches) {
        assertThat(battle(red("a").stat(Stat.M, movement), blue("b").at(20, 32))
                        .charge("a", "b")
                        .model("a")
                        .getPosition())
                .isEqualTo(point(20, 20 + inches));
    }

    @Test
    void aHeavyUnitSetsUpOnMovementAlone() {
        assertThat(battle(red("a").is(SubType.HEAVY), blue("b"))
                        .charge("a", "b")
                        .model("a")
                        .getPosition())
                .isEqualTo(point(20, 21));
    }

    @Test
    void contactByTheSetUpMoveSkipsTheVolleysAndTheRoll() {
        var fight =
                battle(red("a"), blue("b").at(20, 23.5).gun("Carbine", CARBINE)).charge("a", "b");
        assertThat(fight.story()).containsSequence("Red a makes its set-up move.", "The charge of Red a strikes home.");
    }

    @Test
    void bothSidesVolleyWithAssaultWeaponsAsSnapShots() {
        var fight = battle(red("a").gun("Carbine", CARBINE).rifle(), target().gun("Carbine", CARBINE))
                .charge("a", "b", NO_SET_UP)
                .pass();
        assertThat(fight.told("volley at"))
                .containsExactly("Red a fires a volley at Blue b.", "Blue b fires a volley at Red a.");
        assertThat(fight.told("shot ")).isNotEmpty().allMatch(line -> line.startsWith("Carbine, 1 snap shot"));
    }

    @Test
    void implacableAdvanceMakesLightWeaponsAssaultWeapons() {
        Function<String, List<String>> volley =
                rule -> battle(red("a").rifle(rule).rule("Implacable Advance"), target())
                        .charge("a", "b", NO_SET_UP)
                        .told("fires a volley");
        assertThat(volley.apply("Pistol")).hasSize(1);
        assertThat(volley.apply("Heavy (FP)")).isEmpty();
    }

    @Test
    void oneGrenadeMayBeThrownInPlaceOfAVolleyAndNeverOtherwise() {
        var frag = "R: 6, FP: 1, RS: 3, D: 1, traits: [Assault]";
        var fight = battle(red("a").count(3).gun("Frag grenades", frag).gun("Carbine", CARBINE), target())
                .shoot("a", "b");
        assertThat(fight.told("shots")).singleElement().asString().startsWith("Carbine");
        assertThat(fight.charge("a", "b", NO_SET_UP).take("grenade", "a").told("snap shot"))
                .singleElement()
                .asString()
                .startsWith("Frag grenades, 1 snap");
    }

    @Test
    void overwatchFiresAnyWeaponAtFullSkillThroughCoverAndAWipeOutEndsTheCharge() {
        var fight = scene(red("a").rule("Shrouded (2+)"), red("idle").at(5, 5), target().rifle())
                .terrain(Terrain.Kind.LIGHT_COVER, 15, 15, 25, 21)
                .start()
                .charge("a", "b", NO_SET_UP)
                .dice(3, 4)
                .take("overwatch", "b");
        assertThat(fight.story()).contains("Red a takes 1 wound (no save): slain.");
        assertThat(fight.told("charge roll")).isEmpty();
        assertThat(fight.story()).contains("The charge of Red a is stopped before its roll.");
    }

    @Test
    void aLightUnitMayEvadeOutOfReach() {
        var fight = battle(red("a"), target().is(SubType.LIGHT))
                .charge("a", "b", NO_SET_UP)
                .take("evade", "b", toward(20, 48));
        assertThat(fight.story())
                .containsSequence(
                        "Blue b evades.", "The charge of Red a fails, as its target has Evaded out of reach.");
        assertThat(battle(red("a"), target()).charge("a", "b", NO_SET_UP).told("charge roll"))
                .hasSize(1);
    }

    @Test
    void aDisorderedChargeHasNoSetUpMoveVolleyOrPower() {
        var fight = battle(
                        red("a").discipline("Biomancy").gun("Carbine", CARBINE).under(STATUS_STUNNED), target())
                .charge("a", "b");
        assertThat(fight.story())
                .containsSequence(
                        "Red a charges Blue b, Disordered by being Stunned.",
                        "Red a makes its charge roll [2 1] needing 5+: failed.");
    }

    @Test
    void onlyAnAssaultVehicleLetsItsPassengersChargeInOrder() {
        Function<Squad, String> label =
                carrier -> battle(red("a").aboard("carrier"), carrier, blue("b").at(20, 36))
                        .take("disembark", "a", toward(20, 48))
                        .toStage("charges.SELECT")
                        .decision()
                        .getOptions(1)
                        .getLabel();
        assertThat(label.apply(red("carrier").vehicle())).endsWith("(Disordered)");
        assertThat(label.apply(red("carrier").vehicle().rule("Assault Vehicle")))
                .isEqualTo("Charge with a");
    }

    @Test
    void rushingPinningAndDistanceForbidACharge() {
        var fight = battle(
                        red("a"),
                        red("runner").at(10, 20),
                        red("stuck").at(24, 20).under(STATUS_PINNED),
                        red("tank").vehicle().at(14, 26),
                        blue("b"),
                        blue("far").at(40, 40))
                .take("rush", "runner", toward(10, 22))
                .toStage("charges.SELECT");
        assertThat(fight.refusal("charge", "runner")).contains("Rushed");
        assertThat(fight.refusal("charge", "stuck")).contains("Pinned");
        assertThat(fight.refusal("charge", "tank")).contains("Vehicles");
        assertThat(fight.refusal("charge", "a", fight.units("target", "far"))).contains("within 12");
    }

    @Test
    void fastAddsToChargesAndRushes() {
        assertThat(battle(red("a").rule("Fast (2)"), target())
                        .charge("a", "b", NO_SET_UP)
                        .told("charge roll"))
                .singleElement()
                .asString()
                .contains("needing 3+ (Fast: 2 easier)");
        assertThat(battle(red("a").rule("Fast (2)"), blue("b").at(45, 45))
                        .take("rush", "a", toward(20, 0))
                        .model("a")
                        .getPosition())
                .isEqualTo(point(20, 8));
    }

    @Test
    void aLockedUnitNeitherMovesShootsReactsNorIsShotAt() {
        var fight = battle(
                red("a").rifle(),
                red("c").rifle().at(10, 20),
                blue("b").inCombat(),
                blue("d").at(10, 40));
        assertThat(fight.refusal("move", "a")).contains("locked");
        assertThat(fight.move("c", 11, 20).decision().getSeat())
                .as("no Reposition")
                .isEqualTo(RED);
        assertThat(fight.toStage("shooting.SELECT").refusal("shoot", "a")).contains("locked");
        assertThat(fight.refusal("shoot", "c", fight.units("target", "b"))).contains("locked");
    }

    @Test
    void aHopelessChargeRisksAStunEvenIfItsTargetRepositionedEarlier() {
        var fight = battle(red("a"), blue("b").at(20, 29))
                .move("a", 20, 20.5)
                .take("reposition", "b", toward(20, 31))
                .charge("a", "b", NO_SET_UP);
        assertThat(fight.told("the failed charge")).hasSize(1);
    }

    @Test
    void aUnitThatAlreadyTouchesAVehicleStrikesItAgainButCannotChargeIt() {
        var fight = battle(
                        red("a").rule("Impact (A)"),
                        blue("tank").vehicle().at(20, 22.51),
                        blue("b").at(28, 20))
                .toStage("charges.SELECT");
        assertThat(fight.refusal("charge", "a", fight.units("target", "tank"))).contains("already touches");
        assertThat(fight.pass().told("Red a strikes"))
                .singleElement()
                .asString()
                .contains("1 attack ");
    }

    @Test
    void aUnitWhoseMovementIsReducedToNoneCannotCharge() {
        var fight = battle(red("a").stat(Stat.M, 1).rule("Weakened (M)"), red("c").at(23, 20), target())
                .toStage("charges.SELECT");
        assertThat(fight.refusal("charge", "a")).contains("Movement 0");
    }

    @Test
    void theLogNamesWhatShortensASetUpMoveAndWhatKeepsTheLowerDie() {
        assertThat(battle(red("a").is(SubType.HEAVY), blue("b"))
                        .charge("a", "b")
                        .story())
                .contains("The set-up move of Red a is 1\" (Heavy -2).");
        assertThat(battle(red("a").rule("Hindered Charge"), target())
                        .dice(6, 3)
                        .charge("a", "b")
                        .story())
                .contains(
                        "The set-up move of Red a is 1\" (Hindered Charge -2).",
                        "Red a makes its charge roll [6 3] needing 4+: failed. Hindered Charge keeps the lower die.");
    }

    @Test
    void aChargeEndsWithNoRollWhenItsVolleyDestroysTheTarget() {
        var fight = battle(
                        red("a").gun("Carbine", CARBINE),
                        target(),
                        blue("spare").at(45, 45))
                .dice(6, 6)
                .charge("a", "b", NO_SET_UP);
        assertThat(fight.story()).contains("The charge of Red a ends, as its target is gone.");
    }

    @Test
    void theModelWithinTwelveInchesMustBeOneThatIsSeen() {
        var fight = scene(red("a"), blue("b").count(2).spaced(15), blue("c").at(14, 20))
                .terrain(Terrain.Kind.SOLID, 18, 24, 22, 26)
                .start()
                .toStage("charges.SELECT");
        assertThat(fight.refusal("charge", "a", fight.units("target", "b"))).contains("in sight and within 12");
    }

    @Test
    void aSecondChargeRollNamesTheRuleThatAllowsIt() {
        assertThat(battle(red("a").rule("Eager"), target())
                        .dice(1, 1, 5, 1)
                        .charge("a", "b", NO_SET_UP)
                        .story())
                .contains("Red a makes its charge roll [5 1] needing 5+: passed. Eager allowed this second roll.");
    }
}
