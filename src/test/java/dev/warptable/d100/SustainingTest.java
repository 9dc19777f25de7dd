package dev.warptable.d100;

import static dev.warptable.d100.Person.foe;
import static dev.warptable.d100.Person.seer;
import static dev.warptable.engine.Commands.choice;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.engine.Commands;
import dev.warptable.proto.d100.Held;
import dev.warptable.proto.encounter.Effect;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SustainingTest {
    private static Fight begin(String mode, int rating) {
        var seer = seer("Telekine Shield", "Iron Arm", "Prescience", "Smite")
                .psyker(rating, "bound")
                .with("skills", Map.of("psyniscience", 10));
        return new Fight(Map.of("sustain", mode), seer, foe());
    }

    private final Fight shielded =
            begin("table", 3).dice(10).use("Telekine Shield", 3).until("Seer");

    private static List<String> held(Fight fight) {
        return fight.sheet("Seer").getHeldList().stream().map(Held::getPower).toList();
    }

    @Test
    void sustainingAddsTenToPhenomenaHoweverManyPowers() {
        shielded.dice(10).use("Prescience", 2).until("Seer").dice(99, 2).use("Smite", 1);
        assertThat(shielded.rows()).containsExactly("12 Hoarfrost");
    }

    @Test
    void eachSustainedPowerLowersThePsyRatingByOne() {
        assertThat(shielded.refusal(it -> it.use("Smite", 5))).contains("base 2", "from 1 to 4");
        assertThat(shielded.dice(99).use("Smite", 3).lastTarget()).isEqualTo(35);
    }

    @Test
    void aPsykerWithNoRatingLeftCannotUseAnotherPower() {
        var spent = begin("table", 1).dice(10).use("Telekine Shield", 1).until("Seer");
        assertThat(spent.refusal(it -> it.use("Smite", 1)))
                .isEqualTo("Sustaining leaves no psy rating for another power.");
    }

    @Test
    void aFreeUpkeepSurvivesAFullAction() {
        assertThat(held(shielded.answer("full-aim"))).containsExactly("Telekine Shield");
    }

    @Test
    void aPowerWhoseUpkeepIsNotPaidEndsWithTheTurn() {
        shielded.dice(10).use("Prescience", 2).until("Seer").answer("full-aim");
        assertThat(held(shielded)).containsExactly("Telekine Shield");
        assertThat(shielded.conditions("Seer")).doesNotContain("Prescient");
    }

    @Test
    void upkeepLeavesTheAttackAndConcentrationAllowance() {
        shielded.dice(10)
                .use("Prescience", 2)
                .until("Seer")
                .answer("sustain")
                .dice(98)
                .use("Smite", 1);
        assertThat(held(shielded)).hasSize(2);
    }

    @Test
    void aPsykerWhoIsStunnedOnHisTurnCannotPay() {
        shielded.endTurn().set("Seer", "Stunned", Commands.number("rounds", 1));
        assertThat(held(shielded)).hasSize(1);
        assertThat(held(shielded.endTurn())).isEmpty();
    }

    @Test
    void unconsciousnessEndsEveryPowerAtOnce() {
        assertThat(shielded.set("Seer", "Unconscious").conditions("Seer")).containsExactly("Unconscious");
    }

    @Test
    void droppingAPowerIsFreeAtAnyTime() {
        assertThat(shielded.endTurn()
                        .intervene(1, "drop/1:" + shielded.id("Seer"))
                        .conditions("Seer"))
                .isEmpty();
    }

    @Test
    void aPowerThatIsNotSustainedLastsUntilThePsykersNextTurn() {
        var brief = begin("table", 3)
                .dice(10)
                .use("Telekine Shield", 3, choice("sustain", "no"))
                .endTurn();
        assertThat(brief.conditions("Seer")).containsExactly("Shielded");
        assertThat(brief.endTurn().conditions("Seer")).isEmpty();
    }

    @Test
    void byTheBookOnePowerCostsNothing() {
        var book = begin("book", 3)
                .dice(10)
                .use("Telekine Shield", 3)
                .until("Seer")
                .dice(99, 2)
                .use("Smite", 3);
        assertThat(book.lastTarget()).isEqualTo(45);
        assertThat(book.rows()).containsExactly("2 Dark Foreboding");
    }

    @Test
    void byTheBookTwoPowersEachLoseTwoAndShareTheCostliestUpkeep() {
        var book = begin("book", 4)
                .dice(10)
                .use("Telekine Shield", 4)
                .until("Seer")
                .dice(10)
                .use("Prescience", 3)
                .until("Seer");
        assertThat(book.figure("Seer").getEffectsList().stream().map(Effect::getStrength))
                .as("Y15")
                .containsExactly(2, 1);
        book.answer("sustain").dice(99, 2).use("Smite", 4);
        assertThat(book.rows()).containsExactly("12 Hoarfrost");
        assertThat(held(book)).hasSize(2);
    }

    @Test
    void byTheBookAPowerThatFallsToZeroEndsAndTheRestRecover() {
        var book = begin("book", 4)
                .dice(10)
                .use("Telekine Shield", 2)
                .until("Seer")
                .dice(10)
                .use("Prescience", 2);
        assertThat(held(book)).containsExactly("Telekine Shield");
        assertThat(book.effect("Seer", "Shielded").getStrength()).isEqualTo(2);
    }
}
