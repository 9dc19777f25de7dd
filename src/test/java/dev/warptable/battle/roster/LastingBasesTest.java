package dev.warptable.battle.roster;

import static dev.warptable.battle.roster.Rosters.document;
import static dev.warptable.battle.roster.Rosters.model;
import static dev.warptable.battle.roster.Rosters.unit;
import static dev.warptable.battle.roster.Rosters.vehicle;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.BattleRuleset;
import dev.warptable.proto.Document;
import java.util.Map;
import org.junit.jupiter.api.Test;

class LastingBasesTest {
    private final BattleRuleset battle = new BattleRuleset();
    private final Document corrected = battle.corrected(
            document(
                    unit("Squad", model("Scout", 4), model("Guide", 1), model("Cook", 1)),
                    unit("Ride", vehicle("Cart", 1))),
            Map.of("Scout", "28", "Guide", "40", "Cart", "120x80"));

    @Test
    void aRosterTakesTheCorrectedSizesOfTheModelsThatItStillHas() {
        Document later = document(unit("Squad", model("Scout", 9), model("Cook", 1)), unit("Ride", vehicle("Cart", 1)));
        assertThat(battle.lastingCorrections(corrected, later)).isEqualTo(Map.of("Scout", "28", "Cart", "120x80"));
    }

    @Test
    void aModelThatIsNoLongerAVehicleTakesNoHull() {
        assertThat(battle.lastingCorrections(corrected, document(unit("Ride", model("Cart", 1)))))
                .isEmpty();
    }

    @Test
    void anArmyFileKeepsTheSizesThatItStates() {
        assertThat(battle.lastingCorrections(corrected, battle.corrected(corrected, Map.of("Scout", "32"))))
                .isEmpty();
    }
}
