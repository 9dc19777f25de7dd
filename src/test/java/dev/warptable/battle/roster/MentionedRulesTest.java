package dev.warptable.battle.roster;

import static dev.warptable.battle.roster.Rosters.model;
import static dev.warptable.battle.roster.Rosters.models;
import static dev.warptable.battle.roster.Rosters.prose;
import static dev.warptable.battle.roster.Rosters.ranged;
import static dev.warptable.battle.roster.Rosters.read;
import static dev.warptable.battle.roster.Rosters.rule;
import static dev.warptable.battle.roster.Rosters.unit;
import static dev.warptable.battle.roster.Rosters.upgrade;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.army.SpecialRule;
import java.util.List;
import org.junit.jupiter.api.Test;

class MentionedRulesTest {
    private static List<String> rulesOfModelWith(String... parts) {
        return models(read(unit("Squad", model("Soldier", 1, parts)))).get(0).rules().stream()
                .map(SpecialRule::toString)
                .toList();
    }

    @Test
    void anItemDoesNotGiveOutrightWhatItGivesOnACondition() {
        assertThat(rulesOfModelWith(upgrade("Eclipse Shield", 1, rule("Eclipse Shield"), rule("Shrouded (5+)"))))
                .containsExactly("Eclipse Shield");
    }

    @Test
    void aRuleOrAPowerBesideItMayBeWhatMentionsIt() {
        assertThat(rulesOfModelWith(
                        rule("Void Commander"),
                        rule("Deep Strike"),
                        rule("Feel No Pain (5+)"),
                        upgrade("Raptora", 1, prose("Psychic Reaction", "Kine Shield"), rule("Shrouded (4+)"))))
                .containsExactly("Void Commander", "Deep Strike");
    }

    @Test
    void theSameRuleFromAnotherSelectionStays() {
        assertThat(rulesOfModelWith(rule("Shrouded (5+)"), upgrade("Eclipse Shield", 1, rule("Shrouded (5+)"))))
                .containsExactly("Shrouded (5+)");
    }

    @Test
    void anArmyDoesNotGetWhatOnlySomeOfItsModelsDo() {
        var army = read(
                upgrade("Divisio Tactica", 1, rule("Divisio Tactica"), rule("Anathema")),
                unit("Squad", model("Soldier", 1)));
        assertThat(army.rules()).map(SpecialRule::toString).containsExactly("Divisio Tactica");
    }

    @Test
    void anOathDoesNotMakeTheWholeArmyFightAlone() {
        var army = read(
                upgrade("Alone and Forgotten", 1, rule("Alone and Forgotten"), rule("To Fight and Die Alone")),
                unit("Squad", model("Soldier", 1)));
        assertThat(army.rules()).map(SpecialRule::toString).containsExactly("Alone and Forgotten");
    }

    @Test
    void aRuleOfAWeaponPrintedOnTheModelStaysOffItsOtherWeapons() {
        assertThat(rulesOfModelWith(ranged("Bolt", "Pinning (2), Stun (1)"), rule("Pinning (2)"), rule("Stun (2)")))
                .containsExactly("Stun (2)");
    }
}
