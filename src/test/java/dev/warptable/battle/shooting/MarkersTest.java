package dev.warptable.battle.shooting;

import static dev.warptable.battle.Scene.battle;
import static dev.warptable.battle.Scene.scene;
import static dev.warptable.battle.Squad.BLUE;
import static dev.warptable.battle.Squad.RED;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.army.ModelType;
import dev.warptable.battle.pack.Terrain;
import dev.warptable.proto.Event;
import dev.warptable.proto.battle.BattleEvent;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MarkersTest {
    private static final String FLAMER = "R: Template, FP: 1, RS: 4, D: 1";

    @ParameterizedTest
    @CsvSource({"4,1", "5,0", "6,0"})
    void anIndirectShotStaysPutOnTwoFacesOfTheScatterDie(int face, int left) {
        var fight = scene(red("a").rifle("Blast (3)", "Barrage (1)"), blue("b"))
                .terrain(Terrain.Kind.SOLID, 15, 24, 25, 26)
                .start();
        assertThat(fight.dice(face, 6, 90).shootOut("a", "b").models("b")).hasSize(left);
    }

    @Test
    void aTemplateIsTurnedAsideToPassAFriend() {
        var fight = battle(
                red("a").gun("Flamer", FLAMER),
                red("friend").at(20.9, 23),
                blue("b").at(20, 27));
        assertThat(fight.dice(6).shootOut("a", "b").models("b")).isEmpty();
    }

    @Test
    void aModelWhoseTemplateCannotBeLaidFiresItsOtherWeapon() {
        var fight = battle(
                red("a").gun("Flamer", FLAMER).rifle(),
                red("friend").at(20, 23),
                blue("b").at(20, 27));
        assertThat(fight.dice(6, 6).shootOut("a", "b").models("b")).isEmpty();
    }

    @Test
    void shotsThatNeedNoRollStillSayWhatChangedTheirNumber() {
        var fight = battle(
                red("a").gun("Flamer", FLAMER + ", rules: [Heavy (FP)]"),
                blue("b").at(20, 27));
        assertThat(fight.shootOut("a", "b").events())
                .anyMatch(event -> event.getBattle().getHits().getChangesCount() == 1);
    }

    @Test
    void hitsOnAnotherUnitWaitUntilTheTargetsCasualtiesAreRemoved() {
        var fight = battle(
                        red("a").rifle("Blast (3)"),
                        blue("b"),
                        blue("c").count(4).at(21.5, 30))
                .dice(6, 6, 6)
                .shootOut("a", "b");
        assertThat(fight.events().stream()
                        .map(Event::getBattle)
                        .filter(event -> event.hasWounds() || event.hasCasualties()))
                .extracting(BattleEvent::hasWounds)
                .containsExactly(true, false, true, false);
        assertThat(fight.toTurn(1, BLUE).told("heavy casualties")).hasSize(1);
    }

    @Test
    void aMisfireWaitsUntilTheAttackIsOver() {
        var gunner = red("a").rifle("Overload (1)")
                .gun("Pistol", "R: 12, FP: 1, RS: 4, D: 1")
                .is(ModelType.WALKER);
        var fight = battle(gunner, blue("b")).dice(1, 6, 6, 6).shootOut("a", "b");
        assertThat(fight.models("b")).isEmpty();
        assertThat(fight.models("a")).isEmpty();
    }

    @Test
    void aParagonsOwnerAllocatesTheWoundsOfItsTemplateAndOfItsScatteredBlast() {
        var target = blue("b").count(4).at(20, 27).spaced(2.9);
        var flamed = battle(red("a").is(ModelType.PARAGON).gun("Flamer", FLAMER), target)
                .dice(6)
                .shoot("a", "b");
        var blasted = battle(red("a").is(ModelType.PARAGON).rifle("Blast (3)"), target)
                .dice(1, 1, 90, 6)
                .shoot("a", "b")
                .pass();
        assertThat(List.of(flamed.decision(), blasted.decision()))
                .allMatch(decision -> decision.getKind().equals("damage.ALLOCATE") && decision.getSeat() == RED);
    }
}
