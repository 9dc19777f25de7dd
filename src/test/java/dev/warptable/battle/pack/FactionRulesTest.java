package dev.warptable.battle.pack;

import static dev.warptable.battle.Scene.battle;
import static dev.warptable.battle.Scene.scene;
import static dev.warptable.battle.Squad.BLUE;
import static dev.warptable.battle.Squad.RED;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static dev.warptable.proto.battle.Status.STATUS_PINNED;
import static dev.warptable.proto.battle.Status.STATUS_ROUTED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.Fight;
import dev.warptable.battle.Squad;
import dev.warptable.battle.army.ModelType;
import dev.warptable.battle.army.SubType;
import dev.warptable.battle.army.stat.Stat;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FactionRulesTest {
    private static int scored(Squad... red) {
        return scene(Stream.concat(Stream.of(red), Stream.of(blue("b").at(45, 45)))
                        .toArray(Squad[]::new))
                .objective(20, 18, 3)
                .start(6, 6)
                .toTurn(1, BLUE)
                .side(RED)
                .getVictoryPoints();
    }

    @Test
    void aComptrollerAddsToAMarkerHeldByRankAndFile() {
        assertThat(scored(red("a").count(2).and("priest").is(SubType.SPECIALIST).rule("Comptroller (2)")))
                .isEqualTo(5);
        assertThat(scored(red("priest").is(SubType.SPECIALIST).rule("Comptroller (2)")))
                .isEqualTo(3);
    }

    @Test
    void irregularsHoldAMarkerForOnePointUnderAStatusAndNeverRallyAtTheEdge() {
        assertThat(scored(red("a").rule("Irregulars").rule("Line (2)").under(STATUS_PINNED)))
                .isEqualTo(1);
        assertThat(battle(red("a").rule("Irregulars").under(STATUS_ROUTED).at(20, 2), red("c"), blue("b"))
                        .toTurn(1, BLUE)
                        .models("a"))
                .isEmpty();
    }

    @Test
    void anEmplacedUnitIsLostInsteadOfFallingBackAndMakesNoReactionMove() {
        assertThat(battle(red("a").rule("Heavy Ordnance Crew").under(STATUS_ROUTED), red("c").at(5, 5), blue("b"))
                        .toTurn(1, BLUE)
                        .models("a"))
                .isEmpty();
        assertThat(battle(red("a"), blue("b").rule("Emplaced"))
                        .move("a", 20, 22)
                        .offers("reposition", "b"))
                .isFalse();
    }

    @Test
    void theRiteOfPureThoughtKnowsNoReactionOrPanicAndItsDeadScoreNothing() {
        Supplier<Squad> thralls =
                () -> blue("b").count(2).rule("Rite of Pure Thought").rifle();
        var shot = battle(red("a").rifle(), thralls.get()).dice(6, 6).shoot("a", "b");
        assertThat(shot.offers("return-fire", "b")).isFalse();
        assertThat(shot.toTurn(1, BLUE).told("Leadership")).isEmpty();
        assertThat(battle(red("a").stat(Stat.I, 5).sword(), thralls.get().inCombat(), red("c").at(5, 5))
                        .dice(6, 6)
                        .untilTold("The combat of")
                        .told("is a tie, 0 all"))
                .hasSize(1);
    }

    @Test
    void phasedRefractorShieldsImproveAnInvulnerableSaveAgainstShots() {
        assertThat(battle(red("a").rifle(), blue("b").stat(Stat.INV, 6).rule("Phased Refractor Shields"))
                        .dice(6, 6)
                        .shootOut("a", "b")
                        .told("invulnerable save 5+"))
                .hasSize(1);
    }

    @Test
    void aCompactModelEmbarksWhateverItsType() {
        assertThat(battle(
                                red("a").is(ModelType.AUTOMATA).rule("Compact"),
                                red("bus").vehicle().at(20, 17),
                                blue("b"))
                        .offers("embark", "a"))
                .isTrue();
    }

    @Test
    void aShockRamDealsThreeMoreHits() {
        var fight =
                battle(red("a").vehicle().rule("Shock Ram"), blue("b").wounds(9).at(20, 24));
        assertThat(fight.dice(1)
                        .take("move", "a", fight.route("a", 20, 29))
                        .untilTold("hits from")
                        .told("4 hits from"))
                .hasSize(1);
    }

    @Test
    void lightningBlowsAreCriticalOnASixInTheTurnOfACharge() {
        Function<Fight, Integer> left =
                fight -> fight.untilTold("b takes").model("b").getWounds();
        Supplier<Squad> guard =
                () -> red("a").rule("Lightning Blows").stat(Stat.I, 5).sword();
        assertThat(left.apply(battle(guard.get(), blue("b").wounds(5).at(20, 23))
                        .dice(6)
                        .charge("a", "b")))
                .isEqualTo(3);
        assertThat(left.apply(
                        battle(guard.get(), blue("b").wounds(5).inCombat()).dice(6, 6)))
                .isEqualTo(4);
    }

    @Test
    void cultArcanaMakesPsykersOfTheThousandSons() {
        assertThat(battle(red("a").rule("Cult Arcana").trait("Thousand Sons").knows("Mind-burst"), blue("b"))
                        .offers("power/mindburst", "a"))
                .isTrue();
    }
}
