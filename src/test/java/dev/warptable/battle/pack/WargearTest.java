package dev.warptable.battle.pack;

import static dev.warptable.battle.Scene.battle;
import static dev.warptable.battle.Scene.scene;
import static dev.warptable.battle.Squad.BLUE;
import static dev.warptable.battle.Squad.RED;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static dev.warptable.proto.battle.Status.STATUS_PINNED;
import static dev.warptable.proto.battle.Status.STATUS_SUPPRESSED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.Fight;
import dev.warptable.battle.Squad;
import dev.warptable.battle.army.ModelType;
import dev.warptable.battle.army.SubType;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.engine.Commands;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WargearTest {
    /** The line about one wound that the shooter deals. */
    private static String wound(Squad shooter, Squad target) {
        return battle(shooter.rifle(), target.wounds(3))
                .dice(6, 6)
                .shootOut("a", "b")
                .told("b takes")
                .get(0);
    }

    @Test
    void anAuguryScannerDeniesShroudedExceptToSnapShots() {
        assertThat(wound(red("a").gear("Augury scanner"), blue("b").rule("Shrouded (4+)")))
                .contains("no save");
        assertThat(wound(
                        red("a").gear("Augury scanner").under(STATUS_SUPPRESSED),
                        blue("b").rule("Shrouded (4+)")))
                .contains("Shrouded 4+");
    }

    @Test
    void aSearchlightWorsensTheTargetsShroudedAndCostsItsBearerItsOwn() {
        assertThat(wound(red("a").gear("Searchlights"), blue("b").rule("Shrouded (4+)")))
                .contains("Shrouded 5+");
        assertThat(wound(red("a").gear("Searchlight"), blue("b").rule("Shrouded (6+)")))
                .contains("Shrouded 6+");
        assertThat(wound(red("a"), blue("b").gear("Searchlight").rule("Shrouded (4+)")))
                .contains("no save");
    }

    @Test
    void aCombatShieldSavesOnlyInMelee() {
        assertThat(wound(red("a"), blue("b").gear("Combat shield"))).contains("no save");
        assertThat(battle(
                                red("a").sword().stat(Stat.I, 5),
                                blue("b").gear("Combat shield").inCombat())
                        .dice(6, 6)
                        .untilTold("b takes")
                        .told("b takes")
                        .get(0))
                .contains("invulnerable save 5+");
    }

    @Test
    void aCombatShieldAndAStandardAddToTheFocusRoll() {
        var fight = battle(
                        red("a").is(SubType.COMMAND)
                                .gear("Combat shield")
                                .and("bearer")
                                .gear("Company standard"),
                        blue("b").is(SubType.CHAMPION).inCombat())
                .toStage("challenge.ISSUE")
                .take("challenge", "a")
                .take("accept", "b")
                .plainFaceOff();
        assertThat(fight.told("Focus roll").get(0)).contains("Poise +1", "Outside Support +4");
    }

    @ParameterizedTest
    @CsvSource({"Company standard,1", "Legion standard,2"})
    void aStandardCountsInACombatsResult(String standard, int points) {
        assertThat(battle(red("a").gear(standard), blue("b").inCombat())
                        .untilTold("The combat of")
                        .told("The combat of")
                        .get(0))
                .contains("goes to Red, " + points + " to 0");
    }

    @Test
    void aFlareShieldLeavesAnArmourbaneGlanceAGlance() {
        assertThat(battle(
                                red("a").gun("Lance", "R: 24, FP: 1, RS: 8, D: 1, rules: [Armourbane]"),
                                blue("b").vehicle().gear("Flare Shield"))
                        .dice(6, 4)
                        .shootOut("a", "b")
                        .told("0 penetrating, 1 glancing"))
                .hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"Plasma,5", "Bolt,4"})
    void aDiffractionFieldWeakensWhatBurns(String trait, int needed) {
        assertThat(battle(
                                red("a").gun("Gun", "R: 24, FP: 1, RS: 4, D: 1, traits: [" + trait + "]"),
                                blue("b").gear("Thermal diffraction field"))
                        .dice(6)
                        .shootOut("a", "b")
                        .told("from Gun")
                        .get(0))
                .contains("needing " + needed + "+");
    }

    private static Fight repairing(String... gear) {
        var fight = battle(
                red("smith").rule("Battlesmith (1)").gear(gear),
                red("tank").vehicle().wounds(6).at(25, 20),
                blue("b").at(45, 45));
        return fight.intervene(
                        RED, "wounds", Commands.entities("subject", fight.modelId("tank")), Commands.number("value", 1))
                .answer("accept")
                .take("repair", "smith");
    }

    @Test
    void aServoArmRepairsOneMoreAndAMachinatorArrayRepairsTwiceInstead() {
        assertThat(repairing("Servo-arm").model("tank").getWounds()).isEqualTo(3);
        assertThat(repairing("Servo-arm").offers("repair", "smith")).isFalse();
        var twice = repairing("Servo-arm", "Machinator array").take("repair", "smith");
        assertThat(twice.model("tank").getWounds()).isEqualTo(3);
        assertThat(twice.offers("repair", "smith")).isFalse();
    }

    @Test
    void aCyberFamiliarHelpsIntelligenceChecks() {
        assertThat(repairing("Cyber-familiar").told("Intelligence").get(0)).contains("against 9");
    }

    @ParameterizedTest
    @CsvSource({"4,passed", "3,failed"})
    void aNartheciumsRecoveryTestAddsTwoToACheckAfterShooting(int face, String verdict) {
        var fight = battle(
                        red("a").rifle("Stun (0)"), blue("b").gear("Narthecium").rule("Medic (4+)"))
                .dice(6, 1, face, 4, 5)
                .shootOut("a", "b")
                .untilTold("Cool check");
        assertThat(fight.told("Cool check").get(0)).endsWith(verdict + ".");
    }

    @Test
    void aVoxShakesOffAStatusOnACommandersNerveAndEachCommanderAnswersOnce() {
        var fight = battle(
                red("a").gear("Nuncio-vox").under(STATUS_PINNED),
                red("c").gear("Nuncio-vox").under(STATUS_PINNED).at(30, 20),
                red("lord").is(SubType.COMMAND).stat(Stat.CL, 10).at(5, 5),
                blue("b"));
        assertThat(fight.decision().getPrompt()).isEqualTo("Start phase: use a vox?");
        assertThat(fight.dice(4, 6).take("vox", "a").statuses("a")).isEmpty();
        assertThat(fight.offers("vox", "c")).isFalse();
        assertThat(fight.offers("move", "a")).isTrue();
    }

    @Test
    void aVoxInterlockCallsOnlyAUnitWithACommandVox() {
        Function<Squad, Fight> calling =
                staff -> battle(red("a").gear("Vox interlock").under(STATUS_PINNED), staff.at(5, 5), blue("b"));
        assertThat(calling.apply(red("staff").gear("Command vox")).offers("vox", "a"))
                .isTrue();
        assertThat(calling.apply(red("lord").is(SubType.COMMAND)).offers("vox", "a"))
                .isFalse();
    }

    @Test
    void aVoxRelayOnTheTableHelpsReservesRolls() {
        assertThat(scene(red("a").inReserves(), red("relay").gear("Command vox relay"), blue("b"))
                        .start(2)
                        .offers("arrive", "a"))
                .isTrue();
    }

    @Test
    void grenadesThatAreOnlyNamedAreWeapons() {
        var fight = battle(red("a").gear("Krak grenades").at(20, 26), blue("b").vehicle())
                .charge("a", "b")
                .untilTold("strikes at");
        assertThat(fight.told("strikes at").get(0)).contains("Krak grenades");
    }

    @Test
    void aMasterOfMachinesJoinsAutomataAndItsCortexControllerLetsThemReact() {
        Function<Squad, Fight> led = magos -> battle(
                magos.is(SubType.COMMAND),
                red("robots").is(ModelType.AUTOMATA).rifle().at(22, 20),
                blue("b").rifle().wounds(2));
        assertThat(led.apply(red("magos")).offers("join", "magos")).isFalse();
        Function<Squad, Boolean> reacts = magos -> led.apply(magos.rule("Master of Machines"))
                .take("join", "magos")
                .toTurn(1, BLUE)
                .shoot("b", "robots")
                .offers("return-fire", "robots");
        assertThat(reacts.apply(red("magos"))).isFalse();
        assertThat(reacts.apply(red("magos").gear("Cortex controller"))).isTrue();
    }
}
