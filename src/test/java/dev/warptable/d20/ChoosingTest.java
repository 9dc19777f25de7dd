package dev.warptable.d20;

import static dev.warptable.engine.Commands.choice;
import static dev.warptable.engine.Commands.number;
import static dev.warptable.engine.Commands.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.warptable.d20.check.Tradition;
import dev.warptable.proto.d20.Loss;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ChoosingTest {
    @ParameterizedTest
    @ValueSource(strings = {"arcane", "mystic", "innate"})
    void oneProcedureServesEveryClassAndEveryCastNeedsAPsychicCheck(String tradition) {
        var bout = Bout.of(Person.psyker("Ada", 0, tradition, 4, "Bear's Endurance"), Person.foe(9));
        bout.dice(1).cast(tradition + "/bearsendurance");
        assertThat(bout.dcs()).containsExactly(15);
        assertThat(bout.hp("Ada")).isEqualTo(110);
    }

    @Test
    void aPreparedPsykerCastsOnlyWhatIsPreparedAndEachCopyOnceUntilRested() {
        var bout = Bout.of(Person.ada("Mage Armor x2"), Person.foe(9));
        assertThat(bout.verbs()).filteredOn(verb -> verb.startsWith("cast/")).containsExactly("cast/arcane/magearmor");
        bout.dice(1)
                .cast("arcane/magearmor")
                .until("Ada")
                .dice(1)
                .cast("arcane/magearmor")
                .until("Ada");
        assertThat(bout.refusal("cast/arcane/magearmor")).contains("Every prepared copy");
        assertThat(bout.intervene(Bout.GM, "rest", bout.who("figures", "Ada")).verbs())
                .contains("cast/arcane/magearmor");
    }

    @Test
    void aRestedPsykerPreparesKnownPowersThatFitTheSlots() {
        var bout = Bout.exploring(Person.ada("Fireball, Sleep"));
        String prepare = "prepare/arcane:" + bout.id("Ada");
        assertThatThrownBy(() -> bout.intervene(1, prepare)).hasMessageContaining("must rest");
        bout.intervene(Bout.GM, "rest");
        assertThatThrownBy(() -> bout.intervene(1, prepare, text("powers", "Fireball x3")))
                .hasMessageContaining("2 slots of level 3");
        assertThatThrownBy(() -> bout.intervene(1, prepare, text("powers", "Haste")))
                .hasMessageContaining("does not know");
        assertThat(bout.intervene(1, prepare, text("powers", "sleep x9")).fact("Ada", "arcane 5"))
                .isEqualTo("Sleep x9");
    }

    @Test
    void anInnatePsykerRepeatsAnyKnownPowerOfACastableLevelUntilThatLevelsLimit() {
        var bout = Bout.of(Person.psyker("Ada", 0, "innate", 1, "Mage Armor, Ray of Frost, Fireball"), Person.foe(3));
        assertThat(bout.refusal("cast/innate/fireball")).contains("no slot of level 3");
        for (int i = 0; i < 4; i++) {
            bout.dice(1).cast("innate/magearmor").until("Ada");
        }
        assertThat(bout.refusal("cast/innate/magearmor")).contains("no slot of level 1");
        assertThat(bout.fact("Ada", "innate 1 slots left")).isEqualTo("5 of level 0");
    }

    @ParameterizedTest
    @CsvSource({
        "Silenced,cannot speak",
        "Bound,cannot gesture",
        "Without materials,in hand",
        "Grappling,cannot gesture",
        "Pinned,cannot gesture"
    })
    void componentsNeedSpeechGesturesAndUsableMaterialsAndARefusalSpendsNothing(String condition, String reason) {
        var bout = Bout.of(Person.ada("Fireball"), Person.foe(9)).set("Ada", condition);
        assertThat(bout.refusal("cast/arcane/fireball")).contains(reason);
    }

    @Test
    void aVersionIsChosenAtCastingAndDifferentEnergiesCoexist() {
        var bout = Bout.exploring(Person.psyker("Ada", 0, "arcane", 7, "Resist Energy x2"));
        bout.dice(1).by("Ada", "arcane/resistenergy", choice("version", "acid"));
        bout.dice(1).by("Ada", "arcane/resistenergy", choice("version", "cold"), number("level", 6));
        assertThat(bout.damage("Ada", 25, "acid")
                        .damage("Ada", 25, "cold")
                        .damage("Ada", 25, "fire")
                        .hp("Ada"))
                .isEqualTo(55);
    }

    @Test
    void psychicLevelIsTheSumOfClassesDrivesEveryFeatureAndGivesNoSlots() {
        var ada = Person.psyker("Ada", 0, "arcane", 3, "Magic Missile").is("mystic", 3, "");
        assertThat(Bout.of(ada, Person.foe(32))
                        .dice(1, 1, 1, 1)
                        .cast("arcane/magicmissile")
                        .hp("Foe"))
                .as("Z25")
                .isEqualTo(94);
        var far = Bout.of(ada, Person.foe(33));
        assertThat(far.refusal("cast/arcane/magicmissile", far.on("Foe"))).contains("range");
        assertThatThrownBy(() ->
                        Bout.of(Person.psyker("Ada", 0, "arcane", 3, "Fireball").is("mystic", 3, "")))
                .hasMessageContaining("0 slots of level 3");
    }

    @Test
    void aPowerMayBeCastLowerAndAllItsFeaturesThenUseThatLevel() {
        var ada = Person.psyker("Ada", 0, "arcane", 3, "Magic Missile").is("mystic", 3, "");
        assertThat(Bout.of(ada, Person.foe(24))
                        .dice(1, 1)
                        .cast("arcane/magicmissile", number("level", 2))
                        .hp("Foe"))
                .as("Z25")
                .isEqualTo(98);
        assertThat(Bout.of(ada, Person.foe(25)).refusal("cast/arcane/magicmissile", number("level", 2)))
                .contains("range");
    }

    @Test
    void theChosenLevelMustSufficeForThePower() {
        assertThat(Bout.of(Person.ada("Fireball"), Person.foe(9)).refusal("cast/arcane/fireball", number("level", 4)))
                .as("Z26")
                .contains("from 5 to 5");
        assertThat(Tradition.INNATE.lowestPsychicLevel(3)).isEqualTo(6);
    }

    private static Person crowned(String prepared) {
        return Person.ada(prepared)
                .with("features: [{name: Crown, psychicLevel: 4, bonuses: [{to: [psychic level], amount: 2}]}]");
    }

    @Test
    void anAdjustmentRaisesRangeDamageDurationAndTheResistanceCheckButNotThePsychicCheck() {
        var warded = Person.foe(34).with("features: [{name: Ward, bonuses: [{to: [power resistance], amount: 18}]}]");
        var bout = Bout.of(crowned("Magic Missile, Haste"), warded)
                .dice(1, 11, 1, 1, 1, 1)
                .cast("arcane/magicmissile");
        assertThat(bout.hp("Foe")).isEqualTo(92);
        assertThat(bout.story(1)).contains("psychic check: 1+13");
        assertThat(bout.until("Ada").dice(7).cast("arcane/haste").fact("Ada", "effect"))
                .contains("7 rounds left");
    }

    @Test
    void anAdjustmentAppliesToTheNullifyCheckAndToTheDcOfNullifyingThatPsyker() {
        var bout = Bout.exploring(
                crowned("Mage Armor, Nullify"),
                Person.psyker("Foe", 5, "arcane", 5, "Mage Armor, Nullify").foe());
        bout.dice(1).by("Ada", "arcane/magearmor").dice(1).by("Foe", "arcane/magearmor");
        bout.dice(1, 12).by("Foe", "arcane/nullify").dice(7, 9).by("Ada", "arcane/nullify");
        assertThat(bout.dcs()).endsWith(20, 18, 20, 16);
        assertThat(bout.effects("Ada")).contains("Mage Armor");
        assertThat(bout.effects("Foe")).isEmpty();
    }

    @Test
    void nullifySuppressesAnItemForAFewRounds() {
        var bout = Bout.exploring(
                crowned(""), Person.psyker("Foe", 5, "arcane", 5, "Nullify").foe());
        bout.dice(1, 10, 2).by("Foe", "arcane/nullify", choice("against", "Crown"));
        assertThat(bout.pass(1).fact("Ada", "psychic level"))
                .startsWith("5")
                .contains("suppressed: the item is nullified");
        assertThat(bout.pass(1).total("Ada", "psychic level")).isEqualTo(7);
    }

    @Test
    void aCastThatFailsForAHiddenReasonIsWasted() {
        var bout = Bout.of(Person.ada("Hold Person"), Person.foe(5).with("creature: daemon"))
                .cast("arcane/holdperson");
        assertThat(bout.losses()).containsExactly(Loss.LOSS_WASTED);
        assertThat(bout.fact("Ada", "arcane 5 spent")).isEqualTo("Hold Person");
    }

    @ParameterizedTest
    @CsvSource({"25,LOSS_ARMOUR", "26,LOSS_PSYCHIC_CHECK"})
    void armourAndShieldTogetherMayFailASomaticPower(int roll, Loss loss) {
        var bout = Bout.of(Person.ada("Fireball").with("armour: [Chain shirt, Light shield]"), Person.foe(9));
        assertThat((roll == 25 ? bout.dice(roll) : bout.dice(roll, 6))
                        .cast("arcane/fireball")
                        .losses())
                .as("Z18")
                .containsExactly(loss);
    }

    @Test
    void mysticsIgnoreArmourButNotDeafness() {
        var bout =
                Bout.exploring(Person.psyker("Ada", 0, "mystic", 1, "Bless x2").with("armour: [Full plate]"));
        bout.dice(1).by("Ada", "mystic/bless").set("Ada", "Deafened").dice(20).by("Ada", "mystic/bless");
        assertThat(bout.losses()).containsExactly(Loss.LOSS_DEAFNESS);
    }

    @Test
    void metamagicTakesAHigherSlotButKeepsTheLevelExceptHeighten() {
        var ada = Person.ada("Magic Missile + empower, Mage Armor + heighten 2").with("feats: [empower, heighten]");
        var bout = Bout.of(ada, Person.foe(9)).dice(1, 1, 2, 3).cast("arcane/magicmissileempower");
        assertThat(bout.hp("Foe")).as("Z27").isEqualTo(87);
        assertThat(bout.until("Ada").dice(2).cast("arcane/magearmorheighten2").dcs())
                .containsExactly(10, 15);
    }

    @Test
    void maximizeExtendEnlargeSilentAndQuickenDoWhatTheySay() {
        var ada = Person.psyker(
                        "Ada",
                        0,
                        "arcane",
                        20,
                        "Magic Missile + empower + maximize + enlarge + silent, Haste + extend + quicken x2")
                .with("feats: [empower, maximize, enlarge, silent, extend, quicken]");
        var bout = Bout.of(ada, Person.foe(120)).dice(1).cast("arcane/hasteextendquicken");
        assertThat(bout.fact("Ada", "effect")).contains("4 minutes left");
        assertThat(bout.refusal("cast/arcane/hasteextendquicken")).contains("one power a round");
        bout.set("Ada", "Silenced").dice(1, 1, 1, 1, 1, 1).cast("arcane/magicmissilesilentenlargeempowermaximize");
        assertThat(bout.hp("Foe")).isEqualTo(100 - 25 - 5);
    }

    @Test
    void innateMetamagicIsChosenAtCastingAndTakesTheWholeTurn() {
        var bout = Bout.of(
                Person.psyker("Ada", 0, "innate", 10, "Mage Armor").with("feats: [still, quicken]"), Person.foe(9));
        assertThat(bout.verbs()).noneMatch(verb -> verb.contains("quicken"));
        assertThat(bout.dice(1).cast("innate/magearmorstill").refusal("move")).contains("too little");
        assertThat(bout.fact("Ada", "innate 10 slots left")).contains("7 of level 1, 6 of level 2");
    }

    @Test
    void anInnatePsykerCombinesAsManyMetamagicFeatsAsASlotHolds() {
        var bout = Bout.of(
                Person.psyker("Ada", 0, "innate", 10, "Mage Armor").with("feats: [silent, still, extend, heighten]"),
                Person.foe(9));
        assertThat(bout.verbs()).doesNotContain("cast/innate/magearmorsilentstillextendheighten3");
        assertThat(bout.dice(1)
                        .cast("innate/magearmorsilentstillextendheighten2")
                        .dcs())
                .containsExactly(15);
        assertThat(bout.fact("Ada", "innate 10 slots left")).endsWith("2 of level 5");
    }

    @Test
    void aCastWhoseTargetHasLeftItsRangeSinceItWasDeclaredIsWasted() {
        var bout = Bout.of(Person.psyker("Ada", 0, "mystic", 1, "Command"), Person.foe(5))
                .until("Foe")
                .act("ready/move")
                .until("Ada");
        assertThat(bout.cast("mystic/command")
                        .act("move", Bout.toward("to", 11, 5))
                        .losses())
                .containsExactly(Loss.LOSS_WASTED);
        assertThat(bout.fact("Ada", "mystic 1 spent")).isEqualTo("Command");
    }
}
