package dev.warptable.battle.movement;

import static dev.warptable.battle.Fight.toward;
import static dev.warptable.battle.Scene.scene;
import static dev.warptable.battle.Squad.BLUE;
import static dev.warptable.battle.Squad.RED;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.Fight;
import dev.warptable.battle.Scene;
import dev.warptable.battle.army.SubType;
import dev.warptable.engine.Commands;
import dev.warptable.proto.battle.Location;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DeploymentTest {
    private final Scene scene = scene(
            red("a").count(3), red("carrier").vehicle(), red("c"), blue("x").count(20), blue("y"));

    @Test
    void theLoserOfARollOffDeclaresFirstAndTiesAreRolledAgain() {
        var fight = scene.deploy(3, 3, 5, 2);
        assertThat(fight.told("Roll-off")).hasSize(2);
        assertThat(fight.decision().getSeat()).isEqualTo(BLUE);
    }

    @Test
    void atLeastOneUnitMustDeploy() {
        var fight = scene.deploy(1, 6).take("embark", "a").take("reserve", "c");
        assertThat(fight.decision().getSeat()).isEqualTo(BLUE);
        fight.toTurn(1, BLUE);
        assertThat(Stream.of("a", "carrier", "c").map(name -> fight.unit(name).getLocation()))
                .containsExactly(Location.LOCATION_EMBARKED, Location.LOCATION_TABLE, Location.LOCATION_RESERVES);
    }

    @Test
    void theLoserOfASecondRollOffDeploysEverythingAndGoesFirstUnlessTheOtherSeizes() {
        Function<Integer, Fight> seize = face -> scene.deploy(6, 1, 1, 6, face).toStage("move.SELECT");
        assertThat(seize.apply(5).told("deploys"))
                .extracting(line -> line.charAt(0))
                .containsExactly('R', 'R', 'R', 'B', 'B');
        assertThat(seize.apply(5).turn().getActiveSeat()).isEqualTo(RED);
        assertThat(seize.apply(6).turn().getActiveSeat()).isEqualTo(BLUE);
    }

    @Test
    void modelsDeployWhollyWithinTheirZone() {
        var fight = scene.deploy(6, 1, 1, 6).toStage("deployment.DEPLOY");
        assertThat(fight.refusal("deploy", "c", fight.route("c", 10, 11.8)))
                .isEqualTo("Red c must be wholly within its deployment zone.");
        assertThat(fight.refusal("deploy", "a", fight.route("a 1", 10, 5))).contains("needs a place too");
        fight.take("deploy", "a", toward(24, 48));
        assertThat(fight.models("a"))
                .hasSize(3)
                .allMatch(name -> fight.model(name).getPosition().getY() <= 1151);
    }

    @Test
    void theSecondPlayerMayDeclineToSeizeTheInitiative() {
        var fight = scene.deploy(6, 1, 1, 6, 6).toStage("deployment.SEIZE");
        assertThat(fight.decision().getSeat()).isEqualTo(BLUE);
        assertThat(fight.answer("pass").turn().getActiveSeat()).isEqualTo(RED);
        assertThat(fight.told("Seize")).isEmpty();
    }

    @Test
    void aPlayerWhoLeavesTheOrderToTheServerTriesToSeizeUnasked() {
        var fight = scene.deploy(6, 1, 1, 6, 6)
                .intervene(BLUE, "standing-answers", Commands.choice("order", "Decide for me"))
                .toStage("deployment.DEPLOY")
                .pass()
                .pass();
        assertThat(fight.decision().getKind()).isEqualTo("move.SELECT");
        assertThat(fight.turn().getActiveSeat()).isEqualTo(BLUE);
    }

    @Test
    void unitsMayStillJoinAndEmbarkAsTheyDeployButNotGoIntoReserves() {
        var fight = scene(
                        red("hero").is(SubType.COMMAND),
                        red("a"),
                        red("carrier").vehicle(),
                        red("late").vehicle(),
                        blue("x"))
                .deploy(1, 6, 1, 6)
                .take("reserve", "late")
                .toStage("deployment.DEPLOY")
                .take("join", "hero");
        assertThat(fight.refusal("embark", "a", fight.units("transport", "late")))
                .contains("too late");
        assertThat(fight.take("embark", "a")
                        .toStage("move.SELECT")
                        .take("disembark", "a")
                        .models("hero"))
                .hasSize(1);
    }
}
