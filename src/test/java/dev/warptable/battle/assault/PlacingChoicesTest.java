package dev.warptable.battle.assault;

import static dev.warptable.battle.Fight.point;
import static dev.warptable.battle.Scene.battle;
import static dev.warptable.battle.Squad.RED;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.Fight;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.engine.Commands;
import dev.warptable.proto.Argument;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlacingChoicesTest {
    private static Fight steering() {
        return battle(red("a").count(2), blue("b").at(20, 23).count(2))
                .intervene(RED, "standing-answers", Commands.choice("closing", "Ask me"))
                .charge("a", "b");
    }

    private static Argument both(Argument one, Argument other) {
        return one.toBuilder()
                .setPlacement(one.getPlacement().toBuilder().mergeFrom(other.getPlacement()))
                .build();
    }

    @Test
    void aPlayerWhoAsksPlacesEachModelOfACharge() {
        var fight = steering();
        fight.take("steer", "a", both(fight.route("a 1", 19.3, 22.3), fight.route("a 2", 22.2, 22.3)));
        assertThat(fight.model("a 1").getPosition()).isEqualTo(point(19.3, 22.3));
        assertThat(fight.unit("b").getLocked()).isTrue();
    }

    @Test
    void theModelsMustCloseInAsFarAsTheyCan() {
        var fight = steering();
        assertThat(fight.refusal("steer", "a", fight.route("a 1", 20, 22))).contains("At least 2 can reach");
        assertThat(fight.refusal("steer", "a", fight.route("a 1", 20, 19))).contains("must end nearer");
        assertThat(fight.refusal("steer", "a", fight.route("a 1", 20, 25))).contains("cannot move that far");
        assertThat(fight.pass().unit("a").getLocked()).isTrue();
    }

    @Test
    void aPileInIsSteeredToo() {
        var fight = battle(red("a").count(2).spaced(2.5), blue("b").inCombat(), red("c").at(5, 5))
                .intervene(RED, "standing-answers", Commands.choice("closing", "Ask me"))
                .toStage("steering.PLACE");
        assertThat(fight.take("steer", "a", fight.route("a 2", 21, 21))
                        .model("a 2")
                        .getPosition())
                .isEqualTo(point(21, 21));
    }

    @ParameterizedTest
    @ValueSource(strings = {"b", "c"})
    void aUnitThatTouchesTwoEnemiesStrikesTheOneThatItsOwnerNames(String foe) {
        var fight = battle(
                        red("a").stat(Stat.I, 5),
                        blue("b").inCombat(),
                        blue("c").at(20, 19))
                .toStage("fight.ACTIVE_WEAPONS");
        assertThat(fight.dice(6)
                        .answer("fight", fight.units("target/" + fight.id("a"), foe))
                        .told("from Bare hands on Blue " + foe))
                .hasSize(1);
    }

    @Test
    void aBlastGoesWhereItsOwnerAimsItAndOtherwiseKeepsClearOfFriends() {
        Supplier<Fight> aiming = () -> battle(
                        red("a").rifle("Blast (3)"),
                        red("friend").at(18.1, 30),
                        blue("b").count(2).spaced(2.5))
                .dice(6)
                .shoot("a", "b");
        assertThat(aiming.get().finishAttack().told("on Red friend")).isEmpty();
        var aimed = aiming.get();
        assertThat(aimed.take("fire", "a", Commands.entities("aim", aimed.modelId("b 1")))
                        .finishAttack()
                        .told("on Red friend"))
                .hasSize(1);
    }

    @Test
    void aHellstormTemplateReachesTwiceAsFar() {
        assertThat(battle(
                                red("a").gun(
                                                "Torrent",
                                                "R: Hellstorm, FP: 1, RS: 4, D: 1, rules: [Template (Hellstorm)]"),
                                blue("b").at(20, 36))
                        .shootOut("a", "b")
                        .told("1 hit from Torrent"))
                .hasSize(1);
    }
}
