package dev.warptable.d20;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.d20.check.Squares;
import dev.warptable.proto.encounter.Presence;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CombatTest {
    private static Person fighter(String more) {
        return new Person("Ada", 0).with("weapons: [Blade, Pistol]").with(more);
    }

    @Test
    void aOneMissesATwentyHitsAndAConfirmedThreatRollsDamageTwice() {
        assertThat(Bout.of(fighter("baseAttack: 20"), Person.foe(1))
                        .dice(1)
                        .act("attack")
                        .hp("Foe"))
                .isEqualTo(100);
        assertThat(Bout.of(fighter(""), Person.foe(1))
                        .dice(20, 9, 5)
                        .act("attack")
                        .hp("Foe"))
                .isEqualTo(95);
        assertThat(Bout.of(fighter("abilities: {strength: 14}"), Person.foe(1))
                        .dice(20, 8, 5, 1)
                        .act("attack")
                        .hp("Foe"))
                .isEqualTo(90);
    }

    @Test
    void twoHandsAddHalfAgainOfStrengthAndAHitDealsAtLeastOne() {
        assertThat(Bout.of(fighter("weapons: [Great axe], abilities: {strength: 16}"), Person.foe(1))
                        .dice(7, 1)
                        .act("attack")
                        .hp("Foe"))
                .isEqualTo(95);
        assertThat(Bout.of(fighter("abilities: {strength: 3}"), Person.foe(1))
                        .dice(14, 1)
                        .act("attack")
                        .hp("Foe"))
                .isEqualTo(99);
    }

    @Test
    void aFullAttackAddsAnAttackAtMinusFiveFromBaseSixAndOneForHaste() {
        var bout = Bout.of(fighter("baseAttack: 6"), Person.foe(1))
                .set("Ada", "Hastened")
                .dice(4, 1, 4, 1, 8)
                .act("full-attack");
        assertThat(bout.hp("Foe")).isEqualTo(98);
        assertThat(bout.verbs()).contains("step").doesNotContain("move");
    }

    @Test
    void flankingAddsTwo() {
        var bout = Bout.of(fighter(""), new Person("Bo", 2).with("weapons: [Blade]"), Person.foe(1));
        assertThat(bout.dice(8, 1).act("attack").hp("Foe")).isEqualTo(99);
    }

    @Test
    void rangeCoverAndShootingIntoMeleeEachTell() {
        var bout = Bout.of(fighter("weapons: [Pistol]"), new Person("Bo", 10), Person.foe(9))
                .set("Foe", "Cover")
                .dice(19)
                .act("attack");
        assertThat(bout.story(Bout.GM)).contains("19-6 makes 13", "The DC was 14");
    }

    @Test
    void diagonalsCostFiveAndTenByTurnsEvenAcrossTurningPoints() {
        var bout = Bout.of(fighter(""), Person.foe(30));
        assertThat(bout.refusal(
                        "move",
                        Bout.route(
                                "to",
                                Bout.square(1, 6),
                                Bout.square(2, 5),
                                Bout.square(3, 6),
                                Bout.square(4, 5),
                                Bout.square(5, 6))))
                .contains("35 ft");
        assertThat(bout.act("move", Bout.toward("to", 10, 15)).figure("Ada").getAt())
                .isEqualTo(Bout.square(4, 9));
    }

    @Test
    void aMoveGoesRoundWallsAndNeverEndsOnSomeoneElse() {
        var bout = new Bout("walls: [{from: {x: 10, y: 0}, to: {x: 10, y: 35}}]", fighter(""), Person.foe(4));
        assertThat(bout.refusal("move", Bout.route("to", Bout.square(3, 5)))).contains("wall");
        assertThat(Squares.steps(bout.act("move").figure("Ada").getAt(), Bout.square(4, 5)))
                .isEqualTo(1);
    }

    @Test
    void leavingAThreatenedSquareProvokesOnceButAStepOrAWithdrawalDoesNot() {
        var bout = Bout.of(fighter(""), Person.foe(2).row(6)).act("move", Bout.toward("to", 6, 5));
        assertThat(bout.figure("Ada").getAt()).isEqualTo(Bout.square(1, 5));
        assertThat(bout.state.decision().getReaction()).isTrue();
        assertThat(bout.act("pass").figure("Ada").getAt()).isEqualTo(Bout.square(6, 5));
        assertThat(Bout.of(fighter(""), Person.foe(1).row(4))
                        .act("withdraw", Bout.toward("to", 0, 15))
                        .act("end-turn")
                        .acting())
                .isEqualTo("Foe");
    }

    @Test
    void aFiveFootStepRulesOutOtherMovement() {
        assertThat(Bout.of(fighter(""), Person.foe(1))
                        .act("step", Bout.toward("to", 0, 4))
                        .refusal("move"))
                .contains("only movement");
    }

    @Test
    void oneAttackOfOpportunityARoundAndNoneWhenFlatFootedWithoutCombatReflexes() {
        var gunner = fighter("weapons: [Pistol]");
        var bout = Bout.of(gunner, Person.foe(1)).act("attack").dice(2, 2).act("opportunity");
        assertThat(bout.act("move", Bout.toward("to", 0, 0)).asking()).isEqualTo("turn.ACT");
        assertThat(new Bout("", gunner, Person.foe(1)).dice(2).act("attack").asking())
                .isEqualTo("turn.ACT");
        var quick = new Bout("", gunner, Person.foe(1).with("feats: [combat reflexes], abilities: {dexterity: 12}"))
                .act("attack")
                .dice(2, 2)
                .act("opportunity");
        assertThat(quick.act("move", Bout.toward("to", 0, 0)).verbs()).contains("opportunity");
    }

    @Test
    void aChargeDoublesSpeedAndTradesArmourClassForAttack() {
        var bout = Bout.of(fighter(""), Person.foe(13)).dice(8, 1).act("charge");
        assertThat(bout.hp("Foe")).isEqualTo(99);
        assertThat(bout.total("Ada", "armour class")).isEqualTo(8);
        assertThat(Bout.of(fighter(""), Person.foe(14)).verbs()).doesNotContain("charge");
    }

    @Test
    void inASurpriseRoundOnlyTheAwareActAndWithOneAction() {
        var bout = new Bout("", fighter(""), Person.foe(20).with("conditions: [Unaware]")).act("move");
        assertThat(bout.refusal("move")).contains("only one");
        assertThat(bout.act("end-turn").acting()).isEqualTo("Ada");
        assertThat(bout.verbs()).contains("run");
    }

    @Test
    void theDisabledHaveOneActionAndAStandardOneCostsAHitPoint() {
        var bout = Bout.of(fighter("damage: 100"), Person.foe(1));
        assertThat(bout.verbs()).doesNotContain("run");
        assertThat(bout.dice(2).act("attack").hp("Ada")).isEqualTo(-1);
    }

    @Test
    void temporaryHitPointsGoFirstHealingStabilisesAndNewDamageEndsThat() {
        var bout = Bout.exploring(fighter("damage: 99, temporaryHitPoints: 3")).damage("Ada", 9, "untyped");
        assertThat(bout.hp("Ada")).isEqualTo(-5);
        assertThat(bout.intervene(Bout.GM, "heal").effects("Ada")).contains("Stable");
        assertThat(bout.damage("Ada", 1, "untyped").effects("Ada"))
                .contains("Dying")
                .doesNotContain("Stable");
    }

    @Test
    void aHitOfFiftyKillsOnAFailedFortitudeSaveAndLiftingDeadRevives() {
        var bout = Bout.exploring(fighter("")).dice(14).damage("Ada", 50, "untyped");
        assertThat(bout.figure("Ada").getPresence()).isEqualTo(Presence.PRESENCE_DEAD);
        assertThat(bout.lift("Ada", "Dead")
                        .dice(15)
                        .damage("Ada", 50, "untyped")
                        .effects("Ada"))
                .contains("Disabled");
    }

    @Test
    void resistanceComesBeforeTheSaveAndAReflexSaveHalvesAFireball() {
        var foe = Person.foe(9)
                .with("saves: {reflex: 4}, features: [{name: Ward, bonuses: [{to: [power resistance], amount: 18}]}]");
        assertThat(Bout.of(Person.ada("Fireball"), foe)
                        .dice(7, 13, 12, 5, 3, 3, 3, 3)
                        .cast("arcane/fireball")
                        .hp("Foe"))
                .as("Z24")
                .isEqualTo(92);
        assertThat(Bout.of(Person.ada("Fireball"), foe)
                        .dice(7, 12)
                        .cast("arcane/fireball")
                        .hp("Foe"))
                .isEqualTo(100);
    }

    @Test
    void resistanceBlocksAnAllysPowerUnlessLoweredAndNeverOnesOwn() {
        var bout = Bout.exploring(
                Person.psyker("Ada", 0, "mystic", 9, "Spell Resistance, Shield of Faith"),
                Person.psyker("Bo", 1, "arcane", 5, "Heroism x2"));
        bout.dice(1)
                .by("Ada", "mystic/spellresistance")
                .dice(1)
                .by("Ada", "mystic/shieldoffaith")
                .dice(1, 15)
                .by("Bo", "arcane/heroism", bout.on("Ada"));
        assertThat(bout.effects("Ada")).containsExactly("Spell Resistance", "Shield of Faith");
        assertThat(bout.intervene(1, "lower-resistance:" + bout.id("Ada"))
                        .dice(1)
                        .by("Bo", "arcane/heroism", bout.on("Ada"))
                        .effects("Ada"))
                .contains("Heroism");
    }

    @Test
    void aFireShieldBurnsAMeleeAttacker() {
        var bout = Bout.of(
                Person.psyker("Ada", 0, "arcane", 7, "Fire Shield").with("abilities: {intelligence: 18}"),
                Person.foe(1));
        assertThat(bout.dice(20, 1)
                        .cast("arcane/fireshield", Bout.DEFENSIVELY)
                        .until("Foe")
                        .dice(15, 1, 3)
                        .act("attack")
                        .hp("Foe"))
                .isEqualTo(90);
    }

    @Test
    void entangleCatchesAgainOnTheCastersTurnAndTakesStrengthToEscape() {
        var bout = Bout.of(Person.psyker("Ada", 0, "mystic", 1, "Entangle"), Person.foe(20))
                .dice(1, 20)
                .cast("mystic/entangle");
        bout.until("Foe").dice(2).until("Foe");
        assertThat(bout.refusal("move")).contains("cannot move");
        assertThat(bout.dice(20).act("shake-off/entangle").effects("Foe")).doesNotContain("Entangle");
    }

    @Test
    void enlargePersonLengthensReachAndARayNeedsOnlyATouch() {
        var bout = Bout.of(
                Person.psyker("Ada", 0, "arcane", 1, "Enlarge Person, Ray of Frost"),
                Person.foe(2).with("armour: [Full plate]"));
        assertThat(bout.cast("arcane/enlargeperson")
                        .until("Ada")
                        .dice(1)
                        .act("release")
                        .verbs())
                .contains("attack");
        assertThat(bout.dice(1, 12, 3).cast("arcane/rayoffrost").hp("Foe")).isEqualTo(97);
    }

    @ParameterizedTest
    @CsvSource({"27,14", "24,10"})
    void aWallThatHidesPartOfTheTargetGivesCover(int end, int armourClass) {
        var bout = new Bout(
                "walls: [{from: {x: 24, y: 0}, to: {x: 24, y: " + end + "}}]",
                fighter("weapons: [Pistol]"),
                Person.foe(5));
        assertThat(bout.dice(2).act("attack").dcs()).containsExactly(armourClass);
    }

    @Test
    void someoneStandingBetweenGivesCoverFromAShotWhichDoesNotAddToOtherCover() {
        Supplier<Bout> screened = () -> Bout.of(fighter("weapons: [Pistol]"), new Person("Bo", 3), Person.foe(6));
        assertThat(screened.get().dice(2).act("attack").dcs()).containsExactly(14);
        assertThat(screened.get().set("Foe", "Cover").dice(2).act("attack").dcs())
                .containsExactly(14);
    }

    @Test
    void aWallGivesTwoOnAReflexSaveAgainstABurstBeyondIt() {
        var bout =
                new Bout("walls: [{from: {x: 54, y: 0}, to: {x: 54, y: 27}}]", Person.ada("Fireball"), Person.foe(11));
        assertThat(bout.dice(7, 14, 2, 2, 2, 2, 2)
                        .cast("arcane/fireball", Bout.toward("at", 8, 5))
                        .hp("Foe"))
                .isEqualTo(95);
    }
}
