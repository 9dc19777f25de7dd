package dev.warptable.battle;

import static dev.warptable.battle.Scene.battle;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.warptable.engine.Commands;
import dev.warptable.proto.Argument;
import dev.warptable.proto.Option;
import dev.warptable.proto.Prospect;
import dev.warptable.proto.Report;
import org.junit.jupiter.api.Test;

class OddsTest {
    private static Report odds(Fight fight, String verb, Argument... arguments) {
        Option option = fight.decision().getOptionsList().stream()
                .filter(offered -> offered.getId().startsWith(verb))
                .findFirst()
                .orElseThrow();
        return fight.query(Commands.odds(fight.decision(), option.getId(), arguments));
    }

    private static Fight psykers() {
        return battle(
                red("seer").psyker("Hex", "Ward").willpower(10),
                blue("squad").willpower(7),
                blue("warden").psyker().willpower(9).at(30, 30));
    }

    @Test
    void aBlessingTurnsOnTheFocusAndACurseOnItsTarget() {
        var fight = psykers();
        assertThat(Commands.fractions(odds(fight, "power/ward")))
                .containsExactly("works 11/12", "perils 1/6", "rupture 1/18");
        assertThat(Commands.fractions(odds(fight, "power/hex", fight.units("target", "squad"))))
                .startsWith("works 5/12", "works 5/12", "perils 1/6");
        assertThat(Commands.fractions(odds(fight, "power/hex", fight.units("target", "warden"))))
                .startsWith("works 1/6");
    }

    @Test
    void aNullifyCountsTheDifferenceInWillpower() {
        var fight = psykers().dice(6, 5).cast("Hex", "seer", "squad");
        assertThat(Commands.fractions(odds(fight, "nullify"))).containsExactly("works 13/18", "perils 0");
    }

    @Test
    void aChargeCountsItsSetUpMove() {
        var fight = battle(red("a"), blue("b").at(20, 25.9)).toStage("charges.SELECT");
        assertThat(Commands.fractions(odds(fight, "charge", Commands.choice("set-up", "No"))))
                .containsExactly("works 5/9");
        assertThat(odds(fight, "charge").getOdds(0).getChance()).isGreaterThan(0.8);
    }

    @Test
    void anAttacksHarmIsAnEstimate() {
        var fight = battle(red("a").gun("Lance", "R: 24, FP: 1, RS: 4, AP: 2, D: 1"), blue("b"))
                .toStage("shooting.SELECT");
        Prospect wounds = odds(fight, "shoot").getOdds(0);
        assertThat(wounds.getMean()).as("hits on 3, wounds on 4, no save").isCloseTo(1 / 3.0, within(0.08));
        assertThat(odds(fight, "shoot").getOdds(2).getFraction()).isEmpty();
    }

    @Test
    void anOptionThatRollsNoCheckHasNoOdds() {
        assertThatThrownBy(() -> odds(psykers(), "pass")).hasMessageContaining("no odds");
    }
}
