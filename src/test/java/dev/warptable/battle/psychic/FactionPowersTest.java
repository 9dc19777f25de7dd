package dev.warptable.battle.psychic;

import static dev.warptable.battle.Fight.point;
import static dev.warptable.battle.Scene.battle;
import static dev.warptable.battle.Squad.BLUE;
import static dev.warptable.battle.Squad.RED;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static dev.warptable.proto.battle.Status.STATUS_PINNED;
import static dev.warptable.proto.battle.Status.STATUS_STUNNED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.army.SubType;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.engine.Commands;
import dev.warptable.proto.Argument;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FactionPowersTest {
    private static final Argument NO_SET_UP = Commands.choice("set-up", "No");

    @Test
    void biomanticRageStrengthensAChargerForThePhaseInPlaceOfItsVolley() {
        var fight = battle(
                        red("a").discipline("Biomancy").gun("Carbine", "R: 18, FP: 1, RS: 4, D: 1, traits: [Assault]"),
                        red("c").at(24, 20),
                        blue("b"))
                .charge("a", "b")
                .cast("Biomantic Rage", "a");
        assertThat(List.of(fight.stat("a", "S"), fight.stat("a", "T"))).containsOnly("6 (Biomantic Rage +2)");
        assertThat(fight.toTurn(1, BLUE).told("volley")).isEmpty();
        assertThat(fight.effects()).isEmpty();
    }

    @Test
    void conflagrationRollsItsAttacks() {
        assertThat(battle(
                                red("a").discipline("Pyromancy").stat(Stat.I, 6),
                                blue("b").inCombat())
                        .dice(2)
                        .untilTold("with Conflagration")
                        .told("with Conflagration")
                        .get(0))
                .contains("8 attacks");
    }

    @Test
    void clarityRemovesOneChosenStatusAndAnArcanasPerilsAreD3Wounds() {
        var fight = battle(
                red("seer").psyker("Clarity").wounds(5),
                red("a").at(10, 20).trait("Thousand Sons").under(STATUS_PINNED).under(STATUS_STUNNED),
                blue("b"));
        fight.dice(2, 2, 3).cast("Clarity", "seer", "a").take("remove/stunned", "a");
        assertThat(fight.statuses("a")).containsExactly(STATUS_PINNED);
        assertThat(fight.statuses("seer")).isEmpty();
        assertThat(fight.model("seer").getWounds()).isEqualTo(2);
    }

    @Test
    void pathsOfConsequenceSlowsItsTargetAndMakesEveryMoveDangerous() {
        var fight = battle(red("seer").psyker("Paths of Consequence"), blue("b"))
                .dice(6, 5)
                .cast("Paths of Consequence", "seer")
                .toTurn(1, BLUE)
                .move("b", 20, 48);
        assertThat(fight.model("b").getPosition()).isEqualTo(point(20, 34));
        assertThat(fight.told("dangerous terrain")).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"Fated Shots,5,1", "Aetheric Guidance,3,6"})
    void shootingBlessingsGiveTheirRule(String power, int hit, int second) {
        var fight = battle(
                        red("a").psyker(power).trait("Thousand Sons").rifle(),
                        blue("b").stat(Stat.SAV, 3))
                .shoot("a", "b")
                .dice(1, 2, hit, second, 6)
                .cast(power, "a");
        assertThat(fight.models("b")).isEmpty();
    }

    @Test
    void psychometryLowersOverload() {
        assertThat(battle(red("a").psyker("Psychometry").rifle("Overload (1)"), blue("b"))
                        .shoot("a", "b")
                        .pass()
                        .dice(1, 2, 1, 6)
                        .cast("Psychometry", "a")
                        .told("on Red a ["))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "Stoneform,on Blue b (T 6: Stoneform +2) [6] needing 6+",
        "Kine Shield,Shrouded 4+",
        "Stormwrought,1 snap shot"
    })
    void defensiveReactionsChangeTheAttack(String power, String told) {
        assertThat(battle(
                                red("a").rifle(),
                                blue("b").psyker(power).trait("Thousand Sons").trait("Space Wolves"))
                        .shoot("a", "b")
                        .dice(1, 2, 6, 6)
                        .cast(power, "b")
                        .told(told))
                .hasSize(1);
    }

    @Test
    void infernoShieldBurnsEachUnitThatHits() {
        var fight = battle(
                        red("a").psyker("Inferno Shield").trait("Thousand Sons").wounds(5),
                        blue("b").inCombat().wounds(9).stat(Stat.I, 5))
                .toStage("window.WEAPONS_DECLARED")
                .dice(1, 2, 6, 1, 2, 4, 4)
                .cast("Inferno Shield", "a");
        assertThat(fight.model("b").getWounds()).isEqualTo(7);
    }

    @Test
    void machineEmpathyHealsOneWound() {
        var fight = battle(
                        red("a").psyker("Machine Empathy").wounds(3), blue("b").gun("Gun", "R: 24, FP: 1, RS: 4, D: 2"))
                .toTurn(1, BLUE)
                .dice(6, 6)
                .shootOut("b", "a")
                .toTurn(2, RED);
        assertThat(fight.cast("Machine Empathy", "a").model("a").getWounds()).isEqualTo(2);
    }

    @Test
    void mindsongGivesAcheaSwordsPrecision() {
        var fight = battle(
                        red("a").psyker("Mindsong of Blades")
                                .stat(Stat.I, 5)
                                .meleeWeapon("Paired Achea swords", "D: 1"),
                        blue("b").count(2).inCombat())
                .toStage("window.COMBAT");
        assertThat(fight.dice(1, 2, 5, 6)
                        .cast("Mindsong of Blades", "a")
                        .decision()
                        .getSeat())
                .isEqualTo(RED);
        assertThat(fight.decision().getKind()).isEqualTo("damage.ALLOCATE");
    }

    @Test
    void bladeweavingWardsAChargedUnitUntilTheFightEnds() {
        var fight = battle(
                        red("a").sword().stat(Stat.I, 5),
                        blue("b").psyker("Bladeweaving").at(20, 25))
                .charge("a", "b", NO_SET_UP)
                .dice(1, 2, 6, 6, 6, 6, 5)
                .cast("Bladeweaving", "b");
        assertThat(fight.told("invulnerable save 5+")).hasSize(1);
        assertThat(fight.effects()).isEmpty();
    }

    @Test
    void callOfTheWindAddsInitiativeToMovementInPlaceOfARush() {
        var fight = battle(
                        red("a").psyker("Call of the Wind").trait("White Scars"),
                        blue("b").at(45, 45))
                .cast("Call of the Wind", "a");
        assertThat(fight.refusal("rush", "a")).contains("power");
        assertThat(fight.move("a", 20, 0).model("a").getPosition()).isEqualTo(point(20, 8));
    }

    @Test
    void darkChannelingBlessesOnlyWordBearers() {
        var fight = battle(
                        red("seer").psyker("Dark Channeling").at(14, 20),
                        red("a").trait("Word Bearers"),
                        blue("b").sword().stat(Stat.I, 5).inCombat())
                .toStage("window.FIGHT");
        assertThat(fight.refusal("power/darkchanneling", "seer", fight.units("target", "seer")))
                .contains("Word Bearers");
        assertThat(fight.dice(1, 2, 6, 6, 6).cast("Dark Channeling", "seer").told("Feel No Pain 6+"))
                .hasSize(1);
    }

    @Test
    void breachTheVeilPassesADaemonsReservesRoll() {
        var fight = battle(
                        red("seer").psyker("Breach the Veil"),
                        red("a").rule("Demonic Manifestation").inReserves(),
                        blue("b"))
                .cast("Breach the Veil", "seer");
        assertThat(fight.told("Reserves roll")).isEmpty();
        assertThat(fight.offers("arrive", "a")).isTrue();
    }

    @Test
    void sealTheVeilCutsAMaleficChargersSetUpMoveAndKeepsItsLowerDie() {
        var fight = battle(
                        red("a").is(SubType.MALEFIC),
                        blue("b").psyker("Seal the Veil").at(20, 25))
                .charge("a", "b")
                .dice(6, 5, 6, 2)
                .cast("Seal the Veil", "b");
        assertThat(fight.model("a").getPosition()).isEqualTo(point(20, 21));
        assertThat(fight.told("charge roll"))
                .singleElement()
                .asString()
                .endsWith("failed. Hindered Charge keeps the lower die.");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Void Darts",
                "Hellfire",
                "Emanation of Dread",
                "Bloodboil",
                "Crushing Force",
                "Unseen Bolt",
                "Wrath of the Death Wolf",
                "Wildfire"
            })
    void aPsykerThatNamesAPsychicWeaponCanFireIt(String weapon) {
        assertThat(battle(red("a").psyker(weapon), blue("b").at(20, 27))
                        .dice(3, 3, 3, 3)
                        .shootOut("a", "b")
                        .told("from " + weapon + " on Blue b"))
                .hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Burning Grasp", "Force sword", "Force axe", "Force maul", "Force staff"})
    void orFightWithIt(String weapon) {
        assertThat(battle(red("a").psyker(weapon), blue("b").inCombat())
                        .untilTold("Red a strikes")
                        .told("with " + weapon))
                .hasSize(1);
    }

    @Test
    void onlyOneModelOfAUnitUsesAnArcanasWeapon() {
        assertThat(battle(red("a").count(3).psyker("Bloodboil"), blue("b"))
                        .shootOut("a", "b")
                        .told("Bloodboil, "))
                .singleElement()
                .asString()
                .contains("1 shot");
    }
}
