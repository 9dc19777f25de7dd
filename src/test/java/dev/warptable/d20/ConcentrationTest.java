package dev.warptable.d20;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.d20.check.DifficultyClasses;
import dev.warptable.engine.dice.Chance;
import dev.warptable.engine.dice.Odds;
import dev.warptable.proto.d20.Loss;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConcentrationTest {
    private static final String FIREBALL = "arcane/fireball";

    private static Bout besideAFoe() {
        return Bout.of(Person.ada("Fireball"), Person.foe(1));
    }

    @Test
    void damageFromAnAttackOfOpportunityForcesACheckAndFailureSpendsThePower() {
        var lost = besideAFoe().cast(FIREBALL).dice(15, 7, 10).act("opportunity");
        assertThat(lost.dcs()).as("Z12").containsExactly(10, 20);
        assertThat(lost.losses()).containsExactly(Loss.LOSS_CONCENTRATION);
        assertThat(lost.fact("Ada", "arcane 5 spent")).isEqualTo("Fireball");
        assertThat(besideAFoe()
                        .cast(FIREBALL)
                        .dice(15, 7, 11, 6)
                        .act("opportunity")
                        .losses())
                .containsExactly(Loss.LOSS_PSYCHIC_CHECK);
    }

    @Test
    void aReadiedAttackCountsAsAnInterruption() {
        var bout = Bout.of(Person.ada("Fireball"), Person.foe(5).with("weapons: [Pistol]"))
                .until("Foe")
                .act("ready/attack")
                .until("Ada");
        assertThat(bout.cast(FIREBALL).dice(15, 7, 10).act("attack").dcs()).containsExactly(10, 20);
        assertThat(bout.losses()).containsExactly(Loss.LOSS_CONCENTRATION);
    }

    @Test
    void earlierOrRepeatedDamageAndDamageReducedToNothingForceNoCheck() {
        var tough = Person.ada("Mage Armor")
                .with("features: [{name: Hide, bonuses: [{to: [damage reduction], amount: 7}]}]");
        var bout = Bout.of(tough, Person.foe(1))
                .damage("Ada", 5, "fire")
                .until("Ada")
                .damage("Ada", 5, "fire");
        assertThat(bout.cast("arcane/magearmor")
                        .dice(15, 7, 1)
                        .act("opportunity")
                        .manifested())
                .containsExactly("Mage Armor");
    }

    @Test
    void castingDefensivelyProvokesNothingAndNeedsFifteenPlusTheLevel() {
        assertThat(besideAFoe().dice(9, 6).cast(FIREBALL, Bout.DEFENSIVELY).dcs())
                .as("Z13")
                .containsExactly(18, 20);
        var lost = besideAFoe().dice(8).cast(FIREBALL, Bout.DEFENSIVELY);
        assertThat(lost.losses()).containsExactly(Loss.LOSS_CONCENTRATION);
        assertThat(lost.asking()).isEqualTo("turn.ACT");
        var trained = Bout.of(Person.ada("Fireball").with("feats: [combat casting]"), Person.foe(1));
        assertThat(trained.dice(5, 6).cast(FIREBALL, Bout.DEFENSIVELY).dcs()).containsExactly(18, 20);
    }

    private static Bout burning() {
        var bout = Bout.of(
                Person.ada("Fireball x2"),
                Person.psyker("Foe", 9, "arcane", 3, "Acid Arrow").foe());
        return bout.until("Foe").dice(1, 15, 3, 4).cast("arcane/acidarrow").until("Ada");
    }

    @Test
    void continuousDamageCountsByHalfUntilItsFinalTick() {
        assertThat(burning().dice(7, 6).cast(FIREBALL).dcs()).as("Z14").endsWith(16, 20);
        var bout = burning().dice(6).cast(FIREBALL);
        assertThat(bout.losses()).containsExactly(Loss.LOSS_CONCENTRATION);
        bout.dice(4, 4).until("Ada").dice(6).cast(FIREBALL);
        assertThat(bout.hp("Ada")).isEqualTo(85);
        assertThat(bout.losses()).endsWith(Loss.LOSS_PSYCHIC_CHECK);
    }

    private static Bout midSleep(Person foe) {
        return Bout.of(Person.ada("Sleep"), foe.foe()).cast("arcane/sleep");
    }

    @Test
    void aDamagingPowerDuringALongCastForcesOneCheck() {
        var bout = midSleep(Person.psyker("Foe", 5, "arcane", 1, "Magic Missile"))
                .dice(1, 4, 6)
                .cast("arcane/magicmissile");
        assertThat(bout.dcs()).containsExactly(10, 16);
        assertThat(bout.until("Ada").asking()).isEqualTo("turn.ACT");
        assertThat(bout.losses()).containsExactly(Loss.LOSS_CONCENTRATION);
    }

    @Test
    void aDistractingPowerSetsItsSaveDcEvenIfItAllowsNoSave() {
        var prayer = midSleep(Person.psyker("Foe", 5, "mystic", 5, "Prayer"))
                .dice(1, 8)
                .cast("mystic/prayer");
        assertThat(prayer.dcs()).as("Z17").endsWith(17);
        assertThat(prayer.losses()).containsExactly(Loss.LOSS_CONCENTRATION);
        var bane = midSleep(Person.psyker("Foe", 5, "mystic", 5, "Bane"))
                .dice(1, 2, 6)
                .cast("mystic/bane");
        assertThat(bane.dcs()).containsExactly(10, 14, 15);
        assertThat(bane.losses()).isEmpty();
    }

    @Test
    void aLongCastIsAimedJustBeforeTheNextTurnAndTheCasterThenActs() {
        var bout = midSleep(Person.foe(9).with("hitDice: 4"))
                .until("Ada")
                .dice(1, 2)
                .act("release");
        assertThat(bout.effects("Foe")).contains("Sleep");
        assertThat(bout.verbs()).contains("run");
        assertThat(bout.damage("Foe", 1, "untyped").effects("Foe")).doesNotContain("Sleep");
    }

    @Test
    void aLongHostileCastWithNoFoeInRangeIsAbandonedByDefault() {
        var bout = Bout.of(Person.psyker("Ada", 0, "arcane", 9, "Dominate Person"), Person.foe(30));
        assertThat(bout.cast("arcane/dominateperson").until("Ada").verbs()).containsExactly("abandon", "release");
    }

    @Test
    void aPsykerWhoCannotConcentrateLosesTheCast() {
        assertThat(midSleep(Person.foe(9)).set("Ada", "Stunned").losses()).containsExactly(Loss.LOSS_CONCENTRATION);
    }

    @ParameterizedTest
    @CsvSource({
        "Grappling,21",
        "Pinned,21",
        "Vigorous motion,11",
        "Violent motion,16",
        "Driving rain,6",
        "Driving hail,11",
        "Entangled,15"
    })
    void eachStandingDistractionHasItsOwnDc(String condition, int dc) {
        var bout = Bout.of(Person.psyker("Ada", 0, "mystic", 1, "Command"), Person.foe(3))
                .set("Ada", condition);
        assertThat(bout.dice(20, 1, 20).cast("mystic/command").dcs()).as("Z16").containsExactly(dc, 10, 14);
    }

    @Test
    void severalDistractionsAreCheckedInTurnUpToTheFirstFailure() {
        var bout = Bout.of(Person.ada("Fireball"), Person.foe(9))
                .set("Ada", "Driving hail")
                .set("Ada", "Violent motion")
                .set("Ada", "Entangled");
        assertThat(bout.dice(6, 8).cast(FIREBALL).dcs()).as("Z15").containsExactly(15, 18);
        assertThat(bout.losses()).containsExactly(Loss.LOSS_CONCENTRATION);
    }

    @Test
    void aGrapplerMustAlreadyHaveTheMaterialsInHand() {
        var bout = Bout.of(Person.ada("Mage Armor + still").with("feats: [still]"), Person.foe(9))
                .set("Ada", "Grappling");
        assertThat(bout.refusal("cast/arcane/magearmorstill")).contains("in hand");
        bout.lift("Ada", "Grappling")
                .act("take-materials")
                .set("Ada", "Grappling")
                .dice(12, 1)
                .cast("arcane/magearmorstill");
        assertThat(bout.manifested()).hasSize(1);
    }

    @Test
    void weatherMadeByAPowerUsesThatPowersDc() {
        var bout = new Bout(
                "exploring: true, powers: [{name: Sleet, levels: {mystic: 3}, range: long, lasts: {base: 5}, conditions: [Driving rain]}]",
                Person.ada("Fireball"),
                Person.psyker("Foe", 9, "mystic", 5, "Sleet").foe());
        assertThat(bout.dice(1)
                        .by("Foe", "mystic/sleet")
                        .dice(9)
                        .by("Ada", FIREBALL)
                        .dcs())
                .containsExactly(20, 19);
    }

    @Test
    void theOddsOfHoldingAreAsTheTableSays() {
        assertThat(Odds.of(dice -> DifficultyClasses.passes(
                                dice.roll(20), 9, DifficultyClasses.injury(dice.roll(8) + 2, 3), false))
                        .that(held -> held))
                .isEqualTo(new Chance(84, 160));
        assertThat(Odds.of(dice -> DifficultyClasses.passes(dice.roll(20), 9, DifficultyClasses.defensive(3), false))
                        .that(held -> held))
                .isEqualTo(new Chance(12, 20));
    }

    @Test
    void continuousDamageRunsItsCourseWhenTimePassesOutsideInitiative() {
        var bout = Bout.exploring(Person.psyker("Ada", 0, "arcane", 9, "Acid Arrow"), Person.foe(5))
                .dice(1, 15, 1, 1)
                .by("Ada", "arcane/acidarrow");
        assertThat(bout.dice(1, 1).pass(1).hp("Foe")).isEqualTo(96);
        assertThat(bout.dice(1, 1, 1, 1).pass(50).hp("Foe")).isEqualTo(92);
    }
}
