package dev.warptable.battle.roster;

import static dev.warptable.battle.roster.Rosters.model;
import static dev.warptable.battle.roster.Rosters.models;
import static dev.warptable.battle.roster.Rosters.prose;
import static dev.warptable.battle.roster.Rosters.read;
import static dev.warptable.battle.roster.Rosters.unit;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LegionTraitTest {
    @ParameterizedTest
    @CsvSource({"Word Bearers,true", "Solar Auxilia,false"})
    void aModelOfALegionIsOfTheLegionesAstartesAsHatredAsks(String trait, boolean astartes) {
        var army = read(unit("Squad", model("Soldier", 1, prose("Traits", trait))));
        assertThat(models(army).get(0).hasTrait("Legiones Astartes")).isEqualTo(astartes);
    }
}
