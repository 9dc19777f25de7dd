package dev.warptable.battle.challenge;

import static dev.warptable.battle.Scene.battle;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static dev.warptable.proto.battle.Status.STATUS_STUNNED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.Squad;
import dev.warptable.battle.army.ModelType;
import dev.warptable.battle.army.SubType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutsideSupportTest {
    /** Its first friends follow. */
    private static Squad hero() {
        return red("a").is(SubType.COMMAND).and("friend");
    }

    private static Squad loneRival() {
        return blue("b").is(SubType.CHAMPION);
    }

    /** It has a guard opposite each of Red's first six friends. */
    private static Squad guardedRival() {
        return loneRival().and("guard").count(6);
    }

    private static String focusRoll(Squad hero, Squad rival) {
        return battle(hero, rival.inCombat())
                .toStage("challenge.ISSUE")
                .take("challenge", "a")
                .dice(6, 1)
                .take("accept", "b")
                .plainFaceOff()
                .told("makes a Focus roll")
                .get(0);
    }

    @ParameterizedTest
    @CsvSource({"1,2", "5,2", "6,4", "9,4", "11,6"})
    void againstALoneDuellistEachFiveFriendsOrPartOfFiveAddTwoEngagedOrNot(int friends, int bonus) {
        assertThat(focusRoll(hero().count(friends), loneRival())).contains("Outside Support +" + bonus);
    }

    @Test
    void whenBothHaveFriendsEachFullFiveThatAreEngagedAddOne() {
        assertThat(focusRoll(hero().count(4), guardedRival())).doesNotContain("Support");
        assertThat(focusRoll(hero().count(12), guardedRival())).contains("Outside Support +1");
    }

    @Test
    void friendsUnderAStatusCountOnlyAgainstALoneDuellist() {
        assertThat(focusRoll(hero().count(5).under(STATUS_STUNNED), guardedRival()))
                .doesNotContain("Support");
        assertThat(focusRoll(hero().count(5).under(STATUS_STUNNED), loneRival()))
                .contains("Outside Support +2");
    }

    @Test
    void aWalkerCountsAsFiveAndAutomataAsNone() {
        assertThat(focusRoll(hero().is(ModelType.WALKER), guardedRival())).contains("Outside Support +1");
        assertThat(focusRoll(hero().count(5).is(ModelType.AUTOMATA), guardedRival()))
                .doesNotContain("Support");
        assertThat(focusRoll(hero().is(ModelType.AUTOMATA), loneRival())).doesNotContain("Support");
    }
}
