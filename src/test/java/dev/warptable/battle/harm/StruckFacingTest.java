package dev.warptable.battle.harm;

import static dev.warptable.battle.Scene.battle;
import static dev.warptable.battle.Scene.scene;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.Fight;
import dev.warptable.battle.Squad;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.pack.Terrain;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The tank covers x from 18 to 22 and y from 26 to 34, with its front toward y = 0. Its left is toward a lesser x. */
class StruckFacingTest {
    private static Squad tank(int front, int side) {
        return blue("b")
                .vehicle()
                .longHull()
                .stat(Stat.FRONT, front)
                .stat(Stat.SIDE, side)
                .stat(Stat.REAR, 9);
    }

    private static List<String> struck(Fight fight) {
        return fight.events().stream()
                .map(event -> event.getBattle().getWounds().getFacing())
                .filter(facing -> !facing.isEmpty())
                .toList();
    }

    private static List<String> struck(Squad attacker, Squad tank) {
        return struck(battle(attacker, tank).dice(6, 1, 6, 1).shootOut("a", "b"));
    }

    @Test
    void theFacingThatMostAttackersSeeTakesEveryFireGroup() {
        // The gunner, off the corner, sees the side too. Its mates see only the front.
        var unit = red("a").gun("Cannon", "R: 24, FP: 1, RS: 8, D: 1")
                .and("mate")
                .rifle()
                .and("other")
                .at(16, 25)
                .spaced(2.5);
        assertThat(struck(unit, tank(10, 12))).containsExactly("front", "front");
    }

    @ParameterizedTest
    @CsvSource({"13,11,front", "11,13,side"})
    void aDefenderThatShowsTwoFacingsTakesTheHitsOnTheThicker(int front, int side, String facing) {
        assertThat(struck(red("a").rifle().at(10, 25), tank(front, side))).containsExactly(facing);
        assertThat(struck(red("a").rifle().at(17, 15), tank(front, side))).containsExactly(facing);
    }

    @Test
    void aFacingThatTerrainHidesIsNotSeen() {
        var fight = scene(red("a").rifle().at(10, 22), tank(13, 11))
                .terrain(Terrain.Kind.SOLID, 17, 22, 23, 25.9)
                .start();
        assertThat(struck(fight.dice(6).shootOut("a", "b"))).containsExactly("side");
    }

    @ParameterizedTest
    @CsvSource({"20,front", "17,side"})
    void aBlastOrTemplateStrikesTheSideIfItsFirerSeesTwoFacings(int x, String facing) {
        assertThat(struck(red("a").rifle("Blast (3)").at(x, 20), tank(13, 11))).containsExactly(facing);
        assertThat(struck(
                        red("a").gun("Flamer", "R: Template, FP: 1, RS: 4, D: 1")
                                .at(x, 20),
                        tank(13, 11)))
                .containsExactly(facing);
    }

    @Test
    void anExplosionStrikesTheSide() {
        var fight = battle(
                red("a").rifle().at(10, 20), blue("bomb").rule("Explodes (2+)").at(20, 23), tank(13, 11));
        assertThat(struck(fight.dice(6, 6, 6).shootOut("a", "bomb"))).containsExactly("side");
    }

    @Test
    void aMisfireStrikesTheThinnestArmour() {
        var tank = red("a").vehicle().stat(Stat.SIDE, 10).rifle("Overload (1)");
        assertThat(struck(battle(tank, blue("b")).dice(1).shootOut("a", "b"))).containsExactly("side");
    }
}
