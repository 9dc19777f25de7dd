package dev.warptable.d20;

import static dev.warptable.engine.Commands.choice;
import static dev.warptable.engine.Commands.number;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.proto.encounter.Presence;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CombiningTest {
    private static Bout adept(String arcane, String mystic) {
        return Bout.exploring(
                Person.psyker("Ada", 0, "arcane", 10, arcane)
                        .is("mystic", 5, mystic)
                        .with("abilities: {dexterity: 14, intelligence: 16, wisdom: 16}"),
                Person.psyker("Foe", 3, "mystic", 5, "Bane, Nullify")
                        .with("weapons: [Pike]")
                        .foe());
    }

    @Test
    void onlyTheBestBonusOfATypeCountsAPowerNeverStacksWithItselfAndOppositesBothApply() {
        var bout = adept("Heroism, Haste x2", "Bless")
                .dice(1)
                .by("Ada", "mystic/bless")
                .dice(1)
                .by("Ada", "arcane/heroism");
        bout.dice(1)
                .by("Ada", "arcane/haste")
                .dice(1)
                .by("Ada", "arcane/haste")
                .dice(1, 1)
                .by("Foe", "mystic/bane");
        assertThat(bout.fact("Ada", "melee attack"))
                .as("Z28")
                .isEqualTo(
                        "+2 (Bless +1 morale [suppressed: Heroism gives the best morale bonus], "
                                + "Heroism +2 morale, Haste +1, Haste +1 [suppressed: it does not stack with itself], Bane -1 morale)");
        assertThat(bout.lift("Ada", "Heroism").total("Ada", "melee attack")).isEqualTo(1);
    }

    @Test
    void typesStackWithEachOtherGearCompetesWithPowersAndTheStrongerCastingApplies() {
        var ada = Person.psyker("Ada", 0, "arcane", 5, "Mage Armor, Haste")
                .is("mystic", 1, "Shield of Faith x2")
                .with("abilities: {dexterity: 14, intelligence: 16, wisdom: 16}, armour: [Chain shirt]");
        var bout = Bout.of(ada, Person.foe(9))
                .dice(99, 1)
                .cast("arcane/magearmor")
                .until("Ada")
                .dice(1)
                .cast("mystic/shieldoffaith")
                .until("Ada");
        bout.dice(1)
                .cast("mystic/shieldoffaith", number("level", 1))
                .until("Ada")
                .dice(99, 1)
                .cast("arcane/haste")
                .until("Ada")
                .act("total-defence");
        assertThat(Stream.of("", "touch ", "flat-footed ").map(kind -> bout.total("Ada", kind + "armour class")))
                .as("Z29")
                .containsExactly(24, 20, 17);
    }

    @ParameterizedTest
    @CsvSource({
        "dodge,1,2,3",
        "circumstance,1,2,3",
        "racial,1,2,3",
        "unnamed,1,2,3",
        "luck,1,2,2",
        "luck,-1,-2,-2",
        "unnamed,-1,-2,-3",
        "luck,2,-1,1"
    })
    void dodgeCircumstanceRacialAndUnnamedStackAndOfOtherPenaltiesOnlyTheWorstApplies(
            String type, int one, int other, int total) {
        String feature = "{name: %s, bonuses: [{to: [will], type: " + type + ", amount: %d}]}";
        var ada = new Person("Ada", 0)
                .with("features: [" + String.format(feature, "One", one) + ", " + String.format(feature, "Other", other)
                        + "]");
        assertThat(Bout.exploring(ada).total("Ada", "will")).isEqualTo(total);
    }

    @Test
    void ofDifferingResultsTheLatestAppliesAndTheEarlierReturnsWhenItEnds() {
        var bout = adept("Fire Shield x2", "").dice(1).by("Ada", "arcane/fireshield");
        bout.dice(1).by("Ada", "arcane/fireshield", choice("version", "chill"), number("level", 7));
        assertThat(bout.damage("Ada", 10, "fire").damage("Ada", 20, "cold").hp("Ada"))
                .isEqualTo(75);
        assertThat(bout.fact("Ada", "effect")).contains("suppressed: a later Fire Shield (chill) trumps it");
        bout.dice(1, 1, 13).by("Foe", "mystic/nullify");
        assertThat(bout.damage("Ada", 10, "fire").damage("Ada", 20, "cold").hp("Ada"))
                .as("Z30")
                .isEqualTo(55);
    }

    @Test
    void powersWorkIndependentlyAndOneEndsItsOppositeOnlyWhenCastToDispel() {
        var bout = adept("Haste, Slow x2, Mage Armor", "")
                .dice(1)
                .by("Ada", "arcane/haste")
                .dice(1)
                .by("Ada", "arcane/magearmor");
        bout.dice(1, 1).by("Ada", "arcane/slow", bout.on("Ada"));
        assertThat(bout.effects("Ada")).containsExactly("Haste", "Mage Armor", "Slow");
        assertThat(bout.total("Ada", "speed")).isEqualTo(30);
        assertThat(bout.dice(1).by("Ada", "arcane/slow/dispel", bout.on("Ada")).effects("Ada"))
                .containsExactly("Mage Armor", "Slow");
    }

    @Test
    void instantaneousEffectsAccumulate() {
        var bout = adept("", "Cure Light Wounds x2").damage("Ada", 30, "untyped");
        assertThat(bout.dice(1, 2)
                        .by("Ada", "mystic/curelightwounds")
                        .dice(1, 3)
                        .by("Ada", "mystic/curelightwounds")
                        .hp("Ada"))
                .isEqualTo(85);
    }

    @Test
    void hitPointsFromConstitutionVanishWithTheBonus() {
        var bout = adept("Bear's Endurance", "").dice(1).by("Ada", "arcane/bearsendurance", number("level", 3));
        bout.damage("Ada", 49, "untyped").damage("Ada", 49, "untyped").damage("Ada", 6, "untyped");
        assertThat(bout.pass(29).hp("Ada")).isEqualTo(6);
        assertThat(bout.pass(1).hp("Ada")).as("Z32").isEqualTo(-4);
        assertThat(bout.effects("Ada")).contains("Dying");
    }

    private static Bout dominated(String first, String second) {
        var bout = Bout.exploring(
                Person.psyker("Ada", 0, "arcane", 9, "Dominate Person, Hold Person"),
                Person.psyker("Bo", 2, "arcane", 9, "Dominate Person")
                        .with("abilities: {intelligence: 16, charisma: 12}"),
                Person.foe(5));
        bout.by("Ada", "arcane/dominateperson").dice(1, 2).act("release", choice("version", first));
        bout.by("Bo", "arcane/dominateperson").dice(1, 2).act("release", choice("version", second));
        return bout.dice(20, 10, 1).act("initiative");
    }

    @Test
    void conflictingOrdersAreSettledByOpposedCharismaAndATieByTheHigherModifier() {
        assertThat(dominated("fall", "halt")
                        .until("Bo")
                        .dice(10, 12)
                        .until("Ada")
                        .story(1))
                .as("Z31")
                .contains("Foe obeys Ada: fall")
                .doesNotContain("obeys Bo");
        assertThat(dominated("fall", "flee")
                        .until("Bo")
                        .dice(10, 13)
                        .until("Ada")
                        .figure("Foe")
                        .getAt())
                .isEqualTo(Bout.square(17, 5));
    }

    @Test
    void controlsThatDoNotConflictAreEachObeyed() {
        assertThat(dominated("drop", "fall").until("Ada").effects("Foe"))
                .contains("Prone")
                .doesNotContain("Wielding");
    }

    @Test
    void aControlThatStopsAllActionMakesTheOthersUselessThoughTheyLast() {
        var bout =
                dominated("fall", "flee").dice(1, 2).cast("arcane/holdperson").until("Foe");
        assertThat(bout.verbs()).containsExactly("end-turn", "shake-off/holdperson");
        assertThat(bout.fact("Foe", "effect")).contains("Dominate Person (fall)", "suppressed: its subject cannot act");
        assertThat(bout.dice(20).act("shake-off/holdperson").effects("Foe")).doesNotContain("Hold Person", "Prone");
    }

    @Test
    void newOrdersAreAMoveActionAndOneAgainstItsNatureEarnsASave() {
        var bout = dominated("halt", "drop");
        String order = "order/" + bout.id("Foe");
        bout.act(order, choice("version", "attack"), bout.who("victim", "Bo"))
                .until("Bo")
                .dice(15, 3)
                .until("Ada");
        assertThat(bout.hp("Bo")).isEqualTo(97);
        bout.intervene(Bout.GM, "side", bout.who("figure", "Bo"))
                .dice(16)
                .act(order, choice("version", "attack"), bout.who("victim", "Bo"));
        assertThat(bout.verbs()).contains("cast/arcane/holdperson").doesNotContain(order, "run");
    }

    @ParameterizedTest
    @CsvSource({
        "cast/mystic/bane,1 20,false",
        "cast/mystic/prayer,1,false",
        "cast/mystic/bless,1,true",
        "attack,1,false",
        "turn-undead,1 1 1,false",
        "rebuke-undead,1 1 1,false",
        "grapple,2,false",
        "cast/arcane/magicmissile,1 1 1 1,false"
    })
    void everyOffensiveActIsAnAttackWhetherItDamagesOrNot(String verb, String dice, boolean stillUnseen) {
        var bout = Bout.of(
                        Person.psyker("Ada", 0, "mystic", 5, "Bane, Prayer, Bless")
                                .is("arcane", 1, "Magic Missile"),
                        Person.foe(1))
                .set("Ada", "Invisible");
        bout.dice(Stream.ofNullable(dice)
                        .flatMap(faces -> Stream.of(faces.split(" ", -1)))
                        .mapToInt(Integer::parseInt)
                        .toArray())
                .act(verb);
        assertThat(bout.effects("Ada").contains("Invisible")).isEqualTo(stillUnseen);
    }

    @Test
    void anOrderToAttackOnesOwnSideEarnsANewSaveAtPlusTwo() {
        var bout = dominated("halt", "drop");
        bout.intervene(Bout.GM, "side", bout.who("figure", "Bo")).dice(16);
        bout.act("order/" + bout.id("Foe"), choice("version", "attack"), bout.who("victim", "Bo"));
        assertThat(bout.fact("Foe", "effect")).contains("(drop)").doesNotContain("(attack)");
    }

    @Test
    void summoningIsNoAttackAndTheCreatureActsNextAndLeavesWithThePower() {
        var bout = Bout.of(Person.psyker("Ada", 0, "mystic", 1, "Summon Monster I"), Person.foe(9))
                .set("Ada", "Invisible");
        bout.cast("mystic/summonmonsteri").until("Ada").dice(1).act("release");
        assertThat(bout.effects("Ada")).contains("Invisible");
        assertThat(bout.act("end-turn").acting()).isEqualTo("Warp hound");
        assertThat(bout.until("Ada").figure("Warp hound").getPresence()).isEqualTo(Presence.PRESENCE_REMOVED);
    }

    @Test
    void aPowerDoesWhatItsOwnDescriptionSaysWhateverItIsCalled() {
        var bout = new Bout(
                "exploring: true, powers: [{name: Fireball, levels: {arcane: 3}, range: personal, harmless: true, lasts: {base: 2}, bonuses: [{to: [will], amount: 3}]}]",
                Person.ada("Fireball"));
        assertThat(bout.dice(7).by("Ada", "arcane/fireball").total("Ada", "will"))
                .isEqualTo(6);
        assertThat(bout.hp("Ada")).isEqualTo(100);
    }
}
