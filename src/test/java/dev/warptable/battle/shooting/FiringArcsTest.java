package dev.warptable.battle.shooting;

import static dev.warptable.battle.Scene.battle;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.Fight;
import dev.warptable.battle.Squad;
import dev.warptable.engine.Commands;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The tank is at (20, 20) and points along the y axis, so that its left is toward a greater x. */
class FiringArcsTest {
    private static Squad armed(Squad tank, String name, int range, String mount) {
        return tank.gun(name, "R: " + range + ", FP: 1, RS: 1, D: 1, traits: [\"" + mount + " Mounted\"]");
    }

    private static Squad tank() {
        return red("tank").vehicle().longHull().rifle();
    }

    private static List<String> shots(Squad tank, String gun, double x, double y) {
        return battle(tank, blue("b").at(x, y)).shootOut("tank", "b").told(gun + ", ");
    }

    @ParameterizedTest
    @CsvSource({"21,30,1,0", "19,30,0,1", "20.2,30,1,1", "30,20,1,0", "19,10,0,1"})
    void aSponsonCoversItsOwnSideOfTheCentreLine(double x, double y, int left, int right) {
        Squad tank = armed(armed(tank(), "Port", 24, "Sponson"), "Starboard", 24, "Sponson");
        assertThat(shots(tank, "Port", x, y)).hasSize(left);
        assertThat(shots(tank, "Starboard", x, y)).hasSize(right);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Hull (Side)              | 0 | 1 | 1 | 0
            Hull (Front, Left)       | 1 | 1 | 0 | 0
            Hull                     | 1 | 0 | 0 | 0
            Centerline               | 1 | 0 | 0 | 0
            Centreline (Rear)        | 0 | 0 | 0 | 1
            Centreline (Front, Rear) | 1 | 0 | 0 | 1
            """)
    void aGunFiresOnlyTowardTheFacingsOfItsMount(String mount, int front, int left, int right, int rear) {
        Squad tank = armed(tank(), "Cannon", 24, mount);
        assertThat(shots(tank, "Cannon", 20, 30)).hasSize(front);
        assertThat(shots(tank, "Cannon", 30, 20)).hasSize(left);
        assertThat(shots(tank, "Cannon", 10, 20)).hasSize(right);
        assertThat(shots(tank, "Cannon", 20, 10)).hasSize(rear);
    }

    @Test
    void hullArcsMeetAtTheHullsOwnDiagonals() {
        Squad tank = armed(tank(), "Cannon", 24, "Hull (Front)");
        assertThat(shots(tank, "Cannon", 24, 30)).hasSize(1);
        assertThat(shots(tank, "Cannon", 26, 30)).isEmpty();
    }

    @Test
    void aCoAxialGunHasTheArcAndNeedsTheReachOfTheGunThatItFollows() {
        Squad tank = armed(armed(tank(), "Stubber", 36, "Co-axial (Cannon)"), "Cannon", 12, "Hull (Front)");
        assertThat(shots(tank, "Stubber", 20, 30)).hasSize(1);
        assertThat(shots(tank, "Stubber", 30, 20)).isEmpty();
        assertThat(shots(tank, "Stubber", 20, 40)).isEmpty();
    }

    @Test
    void aCoAxialGunWaitsForTheTargetOfTheGunThatItFollows() {
        Fight fight = splitFire("/1");
        assertThat(fight.told("Stubber, ")).hasSize(1);
        assertThat(fight.story().stream().dropWhile(line -> !line.contains("shoots at Blue c")))
                .anyMatch(line -> line.startsWith("Stubber, "));
    }

    @Test
    void aCoAxialGunThatIsHeldCannotFireAtALaterTargetAlone() {
        assertThat(splitFire("/2").told("Stubber, ")).isEmpty();
    }

    private static Fight splitFire(String held) {
        Squad tank = armed(armed(tank(), "Cannon", 24, "Turret"), "Stubber", 24, "Co-axial");
        Fight fight = battle(tank, blue("b"), blue("c").at(30, 30)).toStage("shooting.SELECT");
        return fight.take("shoot", "tank", fight.units("target", "b", "c"))
                .take("fire", "tank", Commands.choice(fight.modelId("tank") + held, "Hold fire"))
                .finishAttack();
    }
}
