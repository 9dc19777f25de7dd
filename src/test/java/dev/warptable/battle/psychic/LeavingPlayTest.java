package dev.warptable.battle.psychic;

import static dev.warptable.battle.Scene.battle;
import static dev.warptable.battle.Squad.BLUE;
import static dev.warptable.battle.Squad.RED;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.Fight;
import org.junit.jupiter.api.Test;

class LeavingPlayTest {
    private static final String CANCELLED = "Ward on Red guard is cancelled, as its Focus has left play.";

    private static Fight warded() {
        return battle(
                        red("seer").psyker("Ward"),
                        red("guard").at(12, 20),
                        red("carrier").vehicle().at(24, 20),
                        red("guide").psyker("Veil Step").at(20, 12),
                        blue("squad").rifle())
                .cast("Ward", "seer", "guard");
    }

    @Test
    void noPowerIsUsedFromReservesOrATransport() {
        var fight = battle(
                red("seer").psyker("Ward"),
                red("late").psyker("Ward").inReserves(),
                red("carrier").vehicle().at(30, 20),
                red("rider").psyker("Ward").aboard("carrier"),
                blue("squad"));
        assertThat(fight.refusal("power/ward", "late")).contains("from Reserves");
        assertThat(fight.refusal("power/ward", "rider")).contains("a transport");
    }

    @Test
    void aLastingEffectRunsUntilItsCastersNextTurn() {
        var fight = warded().toTurn(1, BLUE);
        assertThat(fight.effects()).containsExactly("Ward");
        assertThat(fight.toTurn(2, RED).effects()).isEmpty();
    }

    @Test
    void itEndsWhenItsUserEmbarks() {
        assertThat(warded().toStage("move.SELECT").take("embark", "seer").story())
                .endsWith(CANCELLED);
    }

    @Test
    void itEndsWhenItsUserGoesIntoReserves() {
        assertThat(warded().toStage("move.SELECT")
                        .cast("Veil Step", "guide", "seer")
                        .story())
                .endsWith("Red seer goes into Reserves.", CANCELLED);
    }

    @Test
    void itEndsWhenItsUserIsRemovedAsACasualty() {
        assertThat(warded().toTurn(1, BLUE).dice(6, 6).shootOut("squad", "seer").story())
                .containsSequence("Red seer is destroyed.", CANCELLED);
    }
}
