package dev.warptable.battle.field;

import static dev.warptable.battle.Scene.scene;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.pack.Terrain;
import org.junit.jupiter.api.Test;

/** The wall hides the nearer enemy, 9" off, and leaves in sight the further one, 15" off. */
class SeenInRangeTest {
    @Test
    void aChargeNeedsAModelThatIsBothSeenAndWithinTwelveInches() {
        var fight = scene(red("a"), blue("b").count(2).spaced(12.5), blue("c").at(20, 12))
                .terrain(Terrain.Kind.SOLID, 18, 26, 22, 28)
                .start()
                .toStage("charges.SELECT");
        assertThat(fight.refusal("charge", "a", fight.units("target", "b"))).contains("in sight and within 12");
    }
}
