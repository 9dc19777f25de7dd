package dev.warptable.battle.pack;

import static dev.warptable.battle.Scene.battle;
import static dev.warptable.battle.Scene.scene;
import static dev.warptable.battle.Squad.BLUE;
import static dev.warptable.battle.Squad.RED;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.Fight;
import dev.warptable.battle.Squad;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rules and wargear that the bundled packs define as data. */
class PassivesTest {
    @Test
    void furyOfTheLegionMakesOnlyBoltersHeavy() {
        Function<String, List<String>> shots =
                gun -> battle(red("a").gun(gun, "R: 24, FP: 2, RS: 4, D: 1").rule("Fury of the Legion"), blue("b"))
                        .shootOut("a", "b")
                        .told("3 shots");
        assertThat(shots.apply("Bolter")).hasSize(1);
        assertThat(shots.apply("Combi-bolter")).isEmpty();
    }

    @Test
    void theAngelsOfDeathLimitFearAndLossOfLeadership() {
        var fight = battle(
                        red("a").rifle("Panic (4)").rule("Fear (3)"),
                        blue("b").wounds(2).trait("Dark Angels").rule("The Angels of Death"))
                .dice(6, 6)
                .shootOut("a", "b")
                .untilTold("Leadership");
        assertThat(fight.told("Leadership").get(0)).contains("against 6 (Fear -1, Panic -4, Steadfast +4)");
    }

    @Test
    void augursOfWeaknessGivesEveryWeaponArmourbane() {
        assertThat(battle(
                                red("a").gun("Gun", "R: 24, FP: 1, RS: 8, D: 1").rule("Augurs of Weakness"),
                                blue("tank").vehicle())
                        .dice(6, 4)
                        .shootOut("a", "tank")
                        .model("tank")
                        .getWounds())
                .isEqualTo(2);
    }

    @Test
    void aMasterOfTheLegionAddsOneReactionPoint() {
        assertThat(battle(red("a"), blue("b").count(2).trait("Master of the Legion"))
                        .side(BLUE)
                        .getReactionPoints())
                .isEqualTo(3);
    }

    @Test
    void smokescreenIsAPlainReactionWithNoCheck() {
        var fight = battle(
                        red("a").gun("Gun", "R: 24, FP: 1, RS: 9, D: 1"),
                        blue("tank").vehicle().trait("Smokescreen"))
                .shoot("a", "tank")
                .dice(6, 6, 5)
                .cast("Smokescreen", "tank");
        assertThat(fight.story()).contains("Blue tank takes 1 hit (Shrouded 5+ [5]): unharmed.");
        assertThat(fight.told("Check")).isEmpty();
    }

    @Test
    void shieldwallNeedsAMajorityOfShieldsAndAnAegisGivesASaveToo() {
        assertThat(battle(red("a").rifle(), blue("b").trait("Shield").and("bare"))
                        .shoot("a", "b")
                        .decision()
                        .getSeat())
                .isEqualTo(RED);
        var fight = battle(red("a").rifle(), blue("b").rule("Cytheron pattern aegis"))
                .shoot("a", "b")
                .dice(6, 5, 5)
                .cast("Shieldwall!", "b");
        assertThat(fight.told("from Rifle").get(0)).contains("needing 5+");
        assertThat(fight.told("invulnerable save 5+")).hasSize(1);
    }

    @Test
    void aMedicMayRecoverAWoundOfEachOtherModelHurt() {
        var fight = battle(red("a").rifle(), blue("b").rule("Medic (5+)").and("patient"))
                .dice(6, 6)
                .shoot("a", "b")
                .pass()
                .dice(5)
                .cast("Medic!", "b");
        assertThat(fight.models("b")).containsExactly("b", "patient");
    }

    @Test
    void aMedicCannotSaveAModelSlainWithDamageToSpare() {
        var fight = battle(
                        red("a").gun("Gun", "R: 24, FP: 1, RS: 4, D: 2"),
                        blue("b").rule("Medic (5+)").and("patient"))
                .dice(6, 6)
                .shoot("a", "b")
                .pass();
        assertThat(fight.models("b")).containsExactly("b");
    }

    @Test
    void anathemaBarsPowersAndPsychicWounds() {
        var fight = battle(
                red("seer").psyker("Hex").gun("Bolt", "R: 24, FP: 1, RS: 9, D: 1, traits: [Psychic]"),
                blue("b").rule("Anathema"),
                blue("c").at(24, 30));
        assertThat(fight.refusal("power/hex", "seer", fight.units("target", "b")))
                .contains("Anathema");
        assertThat(fight.dice(6, 6).shootOut("seer", "b").models("b")).hasSize(1);
    }

    @Test
    void aMalignantUnitSuffersARuptureAsWillpowerFive() {
        assertThat(battle(red("seer").psyker("Ward").willpower(10).wounds(9).rule("Malignant"), blue("b"))
                        .dice(1, 1)
                        .cast("Ward", "seer")
                        .model("seer")
                        .getWounds())
                .isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({
        "Praesidium Shield, 5",
        "Gravis Praesidium Shield, 4",
        "Proteus Pattern Storm Shield, 4",
        "Boarding shield, 5",
        "Vigil Pattern Storm Shield, 4"
    })
    void aShieldGivesItsSaveAndShieldwall(String shield, int save) {
        var fight = battle(red("a").rifle(), blue("b").rule(shield))
                .shoot("a", "b")
                .dice(6, 5, 5)
                .cast("Shieldwall!", "b");
        assertThat(fight.told("invulnerable save " + save + "+")).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"Boarding shield, true", "Vigil Pattern Storm Shield, true", "Praesidium Shield, false"})
    void someShieldsMakeTheirBearerHeavy(String shield, boolean heavy) {
        Function<Squad, List<String>> coolCheck = target -> battle(red("a").rifle("Stun (0)"), target.wounds(2))
                .dice(6, 1)
                .shootOut("a", "b")
                .untilTold("Cool")
                .told("Cool");
        assertThat(coolCheck.apply(blue("b").rule(shield)).get(0).contains("Heavy"))
                .isEqualTo(heavy);
    }

    @Test
    void smokeLaunchersGiveSmokescreen() {
        assertThat(battle(
                                red("a").gun("Gun", "R: 24, FP: 1, RS: 9, D: 1"),
                                blue("tank").vehicle().rule("Smoke Launchers"))
                        .shoot("a", "tank")
                        .dice(6, 6, 5)
                        .cast("Smokescreen", "tank")
                        .told("Shrouded 5+ [5]"))
                .hasSize(1);
    }

    @Test
    void trophiesOfJudgementCauseFear() {
        var fight = battle(
                        red("a").rifle("Panic (0)").rule("Trophies of Judgement"),
                        blue("b").wounds(2))
                .dice(6, 6)
                .shootOut("a", "b")
                .untilTold("Leadership");
        assertThat(fight.told("Leadership").get(0)).contains("Fear -1");
    }

    @Test
    void dutyBeforeDeathShrugsOffAWoundOnASix() {
        assertThat(battle(red("a").rifle(), blue("b").rule("Duty Before Death"))
                        .dice(6, 6, 6)
                        .shootOut("a", "b")
                        .told("Feel No Pain 6+ [6]"))
                .hasSize(1);
    }

    @Test
    void aCyberHawkGivesMoveThroughCover() {
        var fight = scene(red("a").rule("Cyber-hawk"), blue("b").at(45, 45))
                .terrain(Terrain.Kind.DANGEROUS, 10, 21, 30, 23)
                .start()
                .move("a", 20, 40);
        assertThat(fight.model("a").getPosition()).isEqualTo(Fight.point(20, 26));
        assertThat(fight.told("dangerous terrain")).isEmpty();
    }

    @Test
    void warpshieldShroudsTheUnitThatIsShotAt() {
        var fight = battle(red("a").rifle(), blue("b").psyker("Warpshield"))
                .shoot("a", "b")
                .dice(1, 2, 6, 6, 5)
                .cast("Warpshield", "b");
        assertThat(fight.told("Shrouded 5+ [5]")).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"Anathemata, Void Darts", "Diabolism, Hellfire"})
    void aFactionsDisciplineBringsItsWeaponAndFear(String discipline, String weapon) {
        var fight = battle(red("a").psyker().discipline(discipline), blue("b").wounds(9));
        assertThat(fight.stat("b", "LD")).contains("Fear");
        assertThat(fight.shootOut("a", "b").told(weapon)).isNotEmpty();
    }

    @ParameterizedTest
    @CsvSource({"Pavoni, Stoneform", "Raptora, Kine Shield"})
    void aCultBringsItsReaction(String cult, String reaction) {
        var fight = battle(red("a").rifle(), blue("b").psyker().discipline(cult).trait("Thousand Sons"))
                .shoot("a", "b")
                .dice(1, 2)
                .cast(reaction, "b");
        assertThat(fight.told(reaction)).isNotEmpty();
    }
}
