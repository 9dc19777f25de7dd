package dev.warptable.battle.morale;

import static dev.warptable.battle.Scene.battle;
import static dev.warptable.battle.Squad.BLUE;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.Fight;
import dev.warptable.battle.Squad;
import dev.warptable.battle.army.SubType;
import dev.warptable.battle.army.stat.Stat;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class MaleficTest {
    private static Squad fiend() {
        return blue("b").is(SubType.MALEFIC).wounds(5).stat(Stat.SAV, 2).stat(Stat.INV, 2);
    }

    @Test
    void aStatusBecomesD3WoundsThatNothingSaves() {
        var fight = battle(red("a").rifle("Stun (0)"), fiend())
                .dice(6, 1, 6, 6, 3)
                .shootOut("a", "b")
                .toTurn(1, BLUE);
        assertThat(fight.statuses("b")).isEmpty();
        assertThat(fight.model("b").getWounds()).isEqualTo(2);
    }

    @Test
    void withATotemItIsOneWound() {
        var fight = battle(red("a").rifle("Stun (0)"), fiend().gear("Totem of Dominion"))
                .dice(6, 1, 6, 6, 6)
                .shootOut("a", "b");
        assertThat(fight.toTurn(1, BLUE).model("b").getWounds()).isEqualTo(4);
    }

    @Test
    void neitherFearNorAWeaponsPenaltyLowersItsNerve() {
        var fight = battle(red("a").rule("Fear (2)").rifle("Stun (3)"), fiend())
                .dice(6, 1, 3, 4)
                .shootOut("a", "b")
                .toTurn(1, BLUE);
        assertThat(fight.told("Cool check").get(0)).endsWith("against 7, passed.");
    }

    @Test
    void itMixesOnlyWithItsOwnKindWhichTrueBelieversAre() {
        Function<Squad, Boolean> joins =
                host -> battle(red("lord").is(SubType.COMMAND).is(SubType.MALEFIC), host.at(22, 20), blue("b"))
                        .offers("join", "lord");
        assertThat(joins.apply(red("a"))).isFalse();
        assertThat(joins.apply(red("a").rule("True Believers"))).isTrue();
    }

    @Test
    void aLoyalistWithAnathemataSealsTheVeilAgainstIt() {
        Function<String, Fight> charged = allegiance -> battle(
                        red("a").is(SubType.MALEFIC),
                        blue("b").discipline("Anathemata").trait(allegiance))
                .charge("a", "b");
        assertThat(charged.apply("Loyalist").offers("power/sealtheveil", "b")).isTrue();
        assertThat(charged.apply("Traitor").offers("power/sealtheveil", "b")).isFalse();
    }

    @Test
    void psyShockRupturesAUnitThatItWoundsIfThatIsMaleficOrHasAPsyker() {
        Function<Squad, List<String>> shot = target -> battle(red("a").rifle("Psy-Shock"), target.wounds(20))
                .dice(6, 6)
                .shootOut("a", "b")
                .told("Warp Rupture, 6 wounds");
        assertThat(shot.apply(fiend())).hasSize(1);
        assertThat(shot.apply(blue("b").psyker())).hasSize(1);
        assertThat(shot.apply(blue("b"))).isEmpty();
    }

    @Test
    void exOblivioRupturesItInCombatAndTheDeadCountInTheResult() {
        var fight = battle(
                        red("a").rule("Ex Oblivio"),
                        blue("b").is(SubType.MALEFIC).count(7).inCombat())
                .untilTold("The combat of");
        assertThat(fight.told("The combat of").get(0)).contains("goes to Red, 6 to 0");
    }

    @Test
    void exOblivioNullifiesWithinTwelveInchesOfTheCursedUnit() {
        Function<Double, Boolean> offered = x -> battle(
                        red("seer").psyker("Mind-burst"),
                        blue("b"),
                        blue("null").rule("Ex Oblivio").at(x, 30))
                .dice(6, 5)
                .cast("Mind-burst", "seer", "b")
                .offers("nullify", "null");
        assertThat(offered.apply(32.0)).isTrue();
        assertThat(offered.apply(34.0)).isFalse();
    }
}
