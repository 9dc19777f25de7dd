package dev.warptable.d100;

import static dev.warptable.d100.Person.foe;
import static dev.warptable.d100.Person.seer;
import static dev.warptable.engine.Commands.choice;
import static dev.warptable.engine.Commands.number;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.engine.Commands;
import java.util.List;
import org.junit.jupiter.api.Test;

class ResistingTest {
    private final Fight fight =
            Fight.of(seer("Dominate", "Crush"), foe().with("willpower", 40).psyker(3, "bound"));

    @Test
    void aPsychicAttackIsResistedByAnOpposedTest() {
        var plain = Fight.of(seer("Dominate"), foe()).dice(41, 35).use("Dominate", 3);
        assertThat(plain.targets()).containsExactly(45, 35);
        assertThat(plain.story()).contains("Foe resists Dominate.");
    }

    @Test
    void aResistingPsykerDecidesWhetherToPushBeforeRolling() {
        fight.dice(21).use("Dominate", 3);
        assertThat(fight.state.decision().getSeat()).isEqualTo(Fight.GM);
        assertThat(fight.refusal(it -> it.answer("resist", number("push", 3))))
                .isEqualTo("The push (Bound) must be from 0 to 2, not 3.");
    }

    @Test
    void heAddsTwiceHisRatingAndWinsTies() {
        fight.dice(21, 23).use("Dominate", 3).answer("resist");
        assertThat(fight.targets()).containsExactly(45, 46);
        assertThat(fight.conditions("Foe")).as("Y1").isEmpty();
    }

    @Test
    void fewerDegreesThanThePsykerMeanThatThePowerTakesHold() {
        assertThat(fight.dice(21, 41).use("Dominate", 3).answer("resist").conditions("Foe"))
                .as("Y2")
                .containsExactly("Dominated");
    }

    @Test
    void pushedPointsAreDoubledTooAndBringPhenomenaButNoPenalty() {
        fight.dice(21, 24, 12).use("Dominate", 3).answer("resist", number("push", 2));
        assertThat(fight.story())
                .as("Y3")
                .contains("Foe resists Dominate.")
                .anyMatch(line -> line.contains("24 against 50") && line.contains("4 degrees of success"));
        assertThat(fight.rows()).containsExactly("12 Hoarfrost");
    }

    @Test
    void hisUnpushedDoubleCausesPhenomena() {
        assertThat(fight.dice(21, 77, 4).use("Dominate", 3).answer("resist").rows())
                .containsExactly("4 Warp Echo");
    }

    @Test
    void nobodyRollsAgainstAPowerThatFailed() {
        assertThat(fight.dice(46).use("Dominate", 3).targets()).as("Y4").hasSize(1);
    }

    @Test
    void resistingWithToughnessBringsNoRatingPushOrPhenomena() {
        fight.dice(41, 22).use("Crush", 3);
        assertThat(fight.targets()).containsExactly(45, 35);
        assertThat(fight.rows()).isEmpty();
    }

    @Test
    void aSuicidalOrderIsResistedAtPlusTwenty() {
        assertThat(fight.dice(21, 1)
                        .use("Dominate", 3, choice("suicidal", "yes"))
                        .answer("resist")
                        .lastTarget())
                .isEqualTo(66);
    }

    @Test
    void thePsykerRollsOnceAndEachTargetRollsSeparately() {
        var crowd = Fight.of(seer("Dominate"), foe(), Person.npc("Other").at(14));
        var both = crowd.who("targets", "Foe", "Other");
        assertThat(crowd.refusal(it -> it.use("Dominate", 2, both))).contains("needs a rating of at least 3, not 2");
        crowd.dice(41, 1, 90).use("Dominate", 3, both);
        assertThat(crowd.story()).contains("Foe resists Dominate.", "Other succumbs to Dominate.");
    }

    @Test
    void theGameMasterPlaysADominatedPlayersNextTurnAndNoMore() {
        var turned = Fight.of(Person.player("Hero"), foe().psyker(3, "bound").with("powers", List.of("Dominate")));
        turned.endTurn().dice(21, 90).use("Dominate", 3, Commands.text("order", "Kneel"));
        assertThat(turned.story(1)).contains("Foe reaches for Dominate on Hero: \"Kneel\"");
        assertThat(turned.state.decision().getSeat()).isEqualTo(Fight.GM);
        assertThat(turned.until("Hero").state.decision().getSeat()).isEqualTo(1);
    }
}
