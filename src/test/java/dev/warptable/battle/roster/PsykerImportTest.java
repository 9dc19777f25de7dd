package dev.warptable.battle.roster;

import static dev.warptable.battle.roster.Rosters.inCategory;
import static dev.warptable.battle.roster.Rosters.model;
import static dev.warptable.battle.roster.Rosters.models;
import static dev.warptable.battle.roster.Rosters.read;
import static dev.warptable.battle.roster.Rosters.sample;
import static dev.warptable.battle.roster.Rosters.unit;
import static dev.warptable.battle.roster.Rosters.upgrade;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.BattleRuleset;
import dev.warptable.battle.army.Army;
import dev.warptable.battle.army.ModelSheet;
import dev.warptable.battle.army.Weapon;
import java.util.List;
import org.junit.jupiter.api.Test;

class PsykerImportTest {
    private final BattleRuleset battle = new BattleRuleset();

    private static List<String> psykers(String unit) {
        return models(read(unit)).stream()
                .filter(ModelSheet::psyker)
                .map(ModelSheet::name)
                .toList();
    }

    @Test
    void aUnitsCategoryMakesAPsykerWhoseStaffAndDisciplineWork() {
        Army army = battle.army(sample("psyker-by-category"));
        assertThat(battle.report(army).psykers()).isOne();
        assertThat(battle.report(army).otherNotEnforced()).isEmpty();
        assertThat(models(army).get(0).disciplines()).containsExactly("Biomancy");
        assertThat(models(army).get(0).weapons()).extracting(Weapon::name).contains("Force staff");
    }

    @Test
    void aModelsCategoryCountsOnlyIfItHasSomethingPsychic() {
        assertThat(psykers(unit(
                        "Command",
                        inCategory("Psyker", model("Captain", 1)),
                        inCategory("Psyker", model("Adept", 1, upgrade("Biomancy", 1))))))
                .containsExactly("Adept");
    }

    @Test
    void aRoguePsykersGuardsAreNone() {
        assertThat(psykers(inCategory(
                        "Rogue Psyker", unit("Rogue", model("Witch", 1, upgrade("Biomancy", 1)), model("Guard", 3)))))
                .containsExactly("Witch");
    }
}
