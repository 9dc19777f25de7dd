package dev.warptable.battle.reaction;

import static dev.warptable.battle.Scene.scene;
import static dev.warptable.battle.Squad.BLUE;
import static dev.warptable.battle.Squad.RED;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.warptable.battle.Fight;
import dev.warptable.battle.Squad;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Reactions that a pack defines, with an action, conditions and a limit. */
class PackReactionsTest {
    private static Fight shotAt(String terms, Squad target) {
        return scene(
                        red("a").rifle(),
                        red("c").rifle().at(30, 20),
                        target.rifle(),
                        blue("d").rifle().knows("Snapback").at(30, 30))
                .pack("powers: [{name: Snapback, kind: reaction, window: shot at, action: fire, " + terms + "}]")
                .start()
                .shoot("a", "b");
    }

    @Test
    void itIsOfferedBesideTheCoreReactionOfItsWindowOnlyToThoseWhoHaveIt() {
        var fight = shotAt("cost: 1", blue("b").knows("Snapback"));
        assertThat(fight.offers("fire/snapback", "b")).isTrue();
        assertThat(fight.offers("return-fire", "b")).isTrue();
        assertThat(shotAt("cost: 1", blue("b")).offers("fire/snapback", "b")).isFalse();
        assertThat(shotAt("cost: 1, common: true", blue("b")).offers("fire/snapback", "b"))
                .isTrue();
    }

    @Test
    void itsShotComesFirstAndCostsItsPoints() {
        var fight = shotAt("cost: 2", blue("b").knows("Snapback"));
        int points = fight.side(BLUE).getReactionPoints();
        fight.dice(4, 6, 6, 6).take("fire/snapback", "b").finishAttack();
        assertThat(fight.models("a")).isEmpty();
        assertThat(fight.models("b")).hasSize(1);
        assertThat(fight.side(BLUE).getReactionPoints()).isEqualTo(points - 2);
    }

    @Test
    void itsEffectsAreOnTheUnitWhenItActs() {
        var fight = shotAt(
                "cost: 1, effects: [{do: modify-weapons, strength: 2, until: attack}]",
                blue("b").knows("Snapback"));
        assertThat(fight.dice(4, 2).take("fire/snapback", "b").finishAttack().models("a"))
                .isEmpty();
    }

    @Test
    void itsConditionIsOfTheEnemyAndARefusalGivesItsReason() {
        var terms = "cost: 1, reason: The enemy is too far off., when: {within: %d}";
        assertThat(shotAt(terms.formatted(10), blue("b").knows("Snapback")).offers("fire/snapback", "b"))
                .isTrue();
        assertThat(shotAt(terms.formatted(9), blue("b").knows("Snapback")).refusal("fire/snapback", "b"))
                .contains("The enemy is too far off.");
    }

    @ParameterizedTest
    @CsvSource({"battle, false", "player turn, true"})
    void itsLimitIsTheWholeArmys(String once, boolean nextTurn) {
        var fight = shotAt("cost: 0, once: " + once, blue("b").knows("Snapback"))
                .take("fire/snapback", "b")
                .finishAttack()
                .shoot("c", "d");
        assertThat(fight.refusal("fire/snapback", "d")).contains("only once in a " + once);
        assertThat(fight.toTurn(2, RED).shoot("c", "d").offers("fire/snapback", "d"))
                .isEqualTo(nextTurn);
    }

    @Test
    void anActionIsRefusedInAWindowThatItCannotWorkIn() {
        assertThatThrownBy(() -> scene().pack(
                                "powers: [{name: Odd, kind: reaction, cost: 1, window: shot at, action: overwatch}]"))
                .hasMessageContaining("works only in the windows [charged]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            fire group  | {do: charge}                                                | works only in the windows
            enemy moved | {do: wait, for: attack ended, then: {do: fire}}             | works only in the windows
            shot at     | {do: wait, for: shots rolled, then: {do: move, stat: I}}    | works only in the windows
            shot at     | {do: wait, for: charged, then: {do: fire}}                  | it can wait for
            shot at     | {do: move, stat: T}                                         | a move is of M, I or IN
            shot at     | {do: move, stat: IN, toward: may}                           | toward goes only with
            shot at     | {do: ward, save: 4, until: fire group}                      | only in the window 'fire group'
            reacting    | {do: discount}                                              | with no cost
            """)
    void anEffectThatCannotWorkIsRefused(String window, String effect, String cause) {
        assertThatThrownBy(
                        () -> scene().pack("powers: [{name: Odd, kind: reaction, cost: 1, window: %s, effects: [%s]}]"
                                .formatted(window, effect)))
                .hasMessageContaining(cause);
    }

    @Test
    void aUnitShootsOnceHoweverOftenItsEffectsSaySo() {
        var fight = scene(red("a").count(3).rifle(), blue("b").rifle().knows("Twice"))
                .pack("powers: [{name: Twice, kind: reaction, window: shot at, effects: [{do: fire}, {do: fire}]}]")
                .start()
                .shoot("a", "b")
                .dice(4, 4)
                .take("act/twice", "b")
                .finishAttack();
        assertThat(fight.story())
                .filteredOn(line -> line.contains("b shoots at"))
                .hasSize(1);
    }

    @Test
    void aDiscountForEachPhaseIsNotOfferedTwiceInOne() {
        var fight = scene(
                        red("a").rifle(),
                        red("c").rifle().at(30, 20),
                        blue("b").rifle().knows("Drill"),
                        blue("d").rifle().knows("Drill").at(30, 30))
                .pack(
                        "powers: [{name: Drill, kind: reaction, window: reacting, once: phase, effects: [{do: discount}]}]")
                .start()
                .shoot("a", "b")
                .take("return-fire", "b")
                .take("act/drill", "b")
                .finishAttack()
                .shoot("c", "d")
                .take("return-fire", "d");
        assertThat(fight.offers("act/drill", "d")).isFalse();
    }
}
