package dev.warptable.battle.roster;

import static dev.warptable.battle.roster.Rosters.inCategory;
import static dev.warptable.battle.roster.Rosters.model;
import static dev.warptable.battle.roster.Rosters.models;
import static dev.warptable.battle.roster.Rosters.prose;
import static dev.warptable.battle.roster.Rosters.read;
import static dev.warptable.battle.roster.Rosters.roster;
import static dev.warptable.battle.roster.Rosters.selection;
import static dev.warptable.battle.roster.Rosters.statLine;
import static dev.warptable.battle.roster.Rosters.unit;
import static java.nio.charset.StandardCharsets.UTF_8;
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

    @ParameterizedTest
    @CsvSource({"Infantry (Unique),true", "Automata,false"})
    void aNamedCharacterWithNoTraitsIsOfItsCataloguesLegionAndMayBeItsMaster(String type, boolean named) {
        String xml = roster(inCategory(
                        "Master of the Legion", unit("Hero", selection("model", "Hero", 1, statLine("Hero", type)))))
                .replace("name=\"Detachment\"", "name=\"Detachment\" catalogueName=\"XV - Thousand Sons\"");
        var hero = models(ArmyFiles.read("list.ros", xml.getBytes(UTF_8))).get(0);
        assertThat(hero.hasTrait("Thousand Sons")).isEqualTo(named);
        assertThat(hero.hasTrait("Master of the Legion")).isEqualTo(named);
    }
}
