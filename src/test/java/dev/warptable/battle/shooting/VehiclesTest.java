package dev.warptable.battle.shooting;

import static dev.warptable.battle.Scene.battle;
import static dev.warptable.battle.Squad.BLUE;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static dev.warptable.proto.battle.Status.STATUS_STUNNED;
import static dev.warptable.proto.battle.Status.STATUS_SUPPRESSED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.Fight;
import dev.warptable.battle.Squad;
import dev.warptable.battle.morale.Statuses;
import dev.warptable.proto.battle.Status;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VehiclesTest {
    private static Fight hit(String rules, Squad tank, Integer... dice) {
        return battle(red("a").gun("Lance", "R: 24, FP: 1, RS: 8, D: 2, rules: [" + rules + "]"), tank)
                .dice(6)
                .dice(dice)
                .shootOut("a", "tank");
    }

    @ParameterizedTest
    @CsvSource({"3,3", "4,3", "5,1"})
    void beatingTheArmourCostsHullPoints(int face, int left) {
        assertThat(hit("", blue("tank").vehicle(), face).model("tank").getWounds())
                .isEqualTo(left);
    }

    @ParameterizedTest
    @CsvSource({
        "1,STATUS_STUNNED",
        "2,STATUS_STUNNED",
        "3,STATUS_PINNED",
        "4,STATUS_PINNED",
        "5,STATUS_SUPPRESSED",
        "6,STATUS_SUPPRESSED"
    })
    void equallingItIsAGlanceThatGivesAStatus(int face, Status status) {
        assertThat(hit("", blue("tank").vehicle(), 4, face).story())
                .contains("Blue tank is " + Statuses.title(status) + " by a glancing hit.");
    }

    @Test
    void aStatusThatItAlreadyHasCostsAHullPoint() {
        assertThat(hit("", blue("tank").vehicle().wounds(1).under(STATUS_STUNNED), 4, 1)
                        .story())
                .contains("Blue tank is destroyed.");
    }

    @Test
    void armourbaneMakesAGlancePenetrateAndStatusWeaponsDoNothing() {
        var fight = hit("Armourbane, Panic (3), Stun (3)", blue("tank").vehicle(), 4);
        assertThat(fight.model("tank").getWounds()).isEqualTo(1);
        assertThat(fight.statuses("tank")).isEmpty();
    }

    @Test
    void oneRepairRollRemovesOneStatusOnASixOrWithAutoRepair() {
        Function<Squad, List<Status>> onFour =
                tank -> battle(tank.under(STATUS_STUNNED).under(STATUS_SUPPRESSED), blue("b"))
                        .dice(4)
                        .toTurn(1, BLUE)
                        .statuses("tank");
        assertThat(onFour.apply(red("tank").vehicle())).hasSize(2);
        assertThat(onFour.apply(red("tank").vehicle().rule("Auto-Repair (4+)"))).hasSize(1);
    }

    @Test
    void aVehicleFiresAllItsWeapons() {
        assertThat(battle(red("tank").vehicle().rifle().rifle(), blue("b"))
                        .shootOut("tank", "b")
                        .told("2 shots"))
                .hasSize(1);
    }
}
