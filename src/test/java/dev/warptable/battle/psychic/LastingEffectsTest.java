package dev.warptable.battle.psychic;

import static dev.warptable.battle.Scene.battle;
import static dev.warptable.battle.Squad.BLUE;
import static dev.warptable.battle.Squad.RED;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.Fight;
import dev.warptable.battle.Squad;
import dev.warptable.battle.army.SubType;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.rules.CurrentStats;
import java.util.List;
import org.junit.jupiter.api.Test;

class LastingEffectsTest {

    private static Squad hero() {
        return red("hero").is(SubType.COMMAND).at(18, 20);
    }

    private static int stat(Fight fight, String model, Stat stat) {
        var battle = fight.inspect();
        return CurrentStats.of(battle, battle.lineup().model(fight.modelId(model)), stat)
                .value();
    }

    @Test
    void aPsykerThatLeavesItsUnitTakesTranquillityAlong() {
        var fight = battle(
                        hero().psyker().gun("Bolt", "R: 24, FP: 1, RS: 5, D: 1, traits: [Psychic]"),
                        red("a"),
                        blue("monk").psyker("Tranquillity"))
                .take("join", "hero")
                .toTurn(1, BLUE)
                .dice(6, 5)
                .cast("Tranquillity", "monk", "a")
                .toTurn(2, RED)
                .take("leave", "hero")
                .move("hero", 14, 20)
                .dice(6, 3)
                .shootOut("hero", "monk");
        assertThat(fight.models("monk")).hasSize(1);
    }

    @Test
    void theUnitThatACharacterLeavesKeepsItsShareOfAnEffect() {
        var fight = battle(hero(), red("a"), blue("witch").psyker("Hex"))
                .take("join", "hero")
                .toTurn(1, BLUE)
                .dice(6, 5)
                .cast("Hex", "witch", "a")
                .toTurn(2, RED)
                .take("leave", "hero");
        assertThat(List.of(stat(fight, "a", Stat.BS), stat(fight, "hero", Stat.BS)))
                .containsExactly(3, 3);
    }

    @Test
    void joiningSpreadsAnEffectNeitherWay() {
        for (String warded : List.of("hero", "a")) {
            var fight = battle(hero().psyker("Ward"), red("a"), blue("b"))
                    .cast("Ward", "hero", warded)
                    .take("join", "hero");
            assertThat(stat(fight, warded, Stat.T)).isEqualTo(5);
            assertThat(stat(fight, warded.equals("a") ? "hero" : "a", Stat.T)).isEqualTo(4);
        }
    }
}
