package dev.warptable.battle.harm;

import static dev.warptable.battle.Scene.scene;
import static dev.warptable.battle.Squad.BLUE;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.Fight;
import dev.warptable.battle.Squad;
import dev.warptable.battle.army.ModelType;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.pack.Terrain;
import org.junit.jupiter.api.Test;

/** The unit named c stands in cover, and has no other save. */
class CoverTest {
    private static Fight inCover(Squad... squads) {
        return scene(squads).terrain(Terrain.Kind.LIGHT_COVER, 22, 18, 26, 32).start();
    }

    @Test
    void coverSavesAgainstAnExplosion() {
        var fight = inCover(
                red("a").rifle(), blue("b").rule("Explodes (2+)"), blue("c").at(24, 30));
        assertThat(fight.dice(6, 6, 6, 6, 6).shootOut("a", "b").told("cover save"))
                .hasSize(1);
        assertThat(fight.models("c")).hasSize(1);
    }

    @Test
    void coverAndShroudedSaveAgainstAMisfire() {
        var fight = inCover(red("c").rifle("Overload (1)").rule("Shrouded (4+)").at(24, 20), blue("b"));
        assertThat(fight.dice(1, 6, 1, 4).shootOut("c", "b").told("cover save")).hasSize(1);
        assertThat(fight.models("c")).hasSize(1);
    }

    @Test
    void cavalryHaveNoCoverFromTerrain() {
        var fight = inCover(red("a").rifle(), blue("c").is(ModelType.CAVALRY).at(24, 30));
        assertThat(fight.dice(6, 6, 6).shootOut("a", "c").models("c")).isEmpty();
    }

    @Test
    void theFurtherHitsOfAMeleeWeaponAreBlowsThatCoverDoesNotStopAndAParryDoes() {
        var fight = inCover(
                red("a").sword("Deflagrate (5)").at(24, 20),
                blue("c").wounds(3).stat(Stat.A, 0).rule("Parry (6+)").at(24, 21));
        fight.dice(6, 6, 1, 6, 6).toTurn(1, BLUE);
        assertThat(fight.told("invulnerable save")).hasSize(2);
        assertThat(fight.told("cover save")).isEmpty();
    }
}
