package dev.warptable.d20;

import static dev.warptable.engine.Commands.number;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.content.Names;
import dev.warptable.proto.d20.Loss;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CounterTest {
    private static Bout watching(Person ada, String tradition, String power) {
        var foe = Person.psyker("Foe", 6, tradition, 7, power)
                .with("feats: [empower, silent, still]")
                .foe();
        return Bout.of(ada, foe).act("ready/counter").until("Foe").cast(tradition + "/" + Names.key(power));
    }

    private static Bout fireball(String prepared) {
        return watching(Person.ada(prepared), "arcane", "Fireball");
    }

    @Test
    void anIdentifiedPowerIsCounteredByItselfAndBothCancelWithNoOtherResult() {
        var bout = fireball("Fireball, Haste").dice(8).act("identify");
        assertThat(bout.verbs()).containsExactly("pass", "counter/arcane/fireball");
        bout.dice(7).act("counter/arcane/fireball");
        assertThat(bout.dcs()).as("Z19").containsExactly(18, 20);
        assertThat(bout.losses()).containsExactly(Loss.LOSS_COUNTERED);
        assertThat(bout.manifested()).isEmpty();
        assertThat(bout.fact("Ada", "arcane 5 spent") + bout.fact("Foe", "arcane 7 spent"))
                .isEqualTo("FireballFireball");
    }

    @Test
    void aFailedIdentificationAllowsNoCounterAndNoRetry() {
        var bout = fireball("Fireball").dice(7).act("identify");
        assertThat(bout.verbs()).as("Z20").containsExactly("pass");
        assertThat(bout.story(1)).doesNotContain("Fireball");
        assertThat(bout.dice(1, 1, 1, 1, 1, 1, 1, 1, 1).act("pass").manifested())
                .containsExactly("Fireball");
        assertThat(bout.fact("Ada", "arcane 5")).isEqualTo("Fireball");
    }

    @Test
    void aCountererWhoFailsThePsychicCheckSuffersItAndTheEnemyGoesOn() {
        var bout = watching(Person.ada("Haste"), "arcane", "Haste")
                .dice(8)
                .act("identify")
                .dice(2, 9, 1)
                .act("counter/arcane/haste");
        assertThat(bout.hp("Ada")).as("Z21").isEqualTo(91);
        assertThat(bout.manifested()).containsExactly("Haste");
    }

    @Test
    void nullifyCountersWithoutIdentificationAndCanFail() {
        assertThat(fireball("Nullify").dice(7, 13).act("counter/arcane/nullify").losses())
                .as("Z22")
                .containsExactly(Loss.LOSS_COUNTERED);
        var bout = watching(Person.ada("Nullify"), "arcane", "Haste")
                .dice(1)
                .act("identify")
                .dice(7, 12, 1)
                .act("counter/arcane/nullify");
        assertThat(bout.dcs()).containsExactly(18, 20, 18, 20);
        assertThat(bout.manifested()).containsExactly("Haste");
    }

    @ParameterizedTest
    @CsvSource({
        "mystic,Hold Person,holdperson",
        "innate,Magic Missile,magicmissile",
        "arcane,Magic Missile + empower,magicmissile",
        "arcane,Haste,slow"
    })
    void countersCrossClassesIgnoreMetamagicAndIncludeNamedOpposites(String tradition, String power, String counter) {
        var bout = watching(Person.ada("Hold Person, Magic Missile, Slow"), tradition, power)
                .dice(20)
                .act("identify");
        assertThat(bout.dice(7).act("counter/arcane/" + counter).losses())
                .as("Z27")
                .containsExactly(Loss.LOSS_COUNTERED);
    }

    @Test
    void aCounterNeedsThePowerUnspentAndTheOpponentInItsRange() {
        assertThat(fireball("Haste").dice(20).act("identify").verbs()).containsExactly("pass");
        assertThat(watching(Person.ada("Mage Armor"), "arcane", "Mage Armor")
                        .dice(20)
                        .act("identify")
                        .verbs())
                .containsExactly("pass");
    }

    @Test
    void aPowerWithNoWordsOrGesturesCannotBeIdentified() {
        assertThat(watching(Person.ada("Magic Missile"), "arcane", "Magic Missile + silent + still")
                        .act("identify")
                        .verbs())
                .containsExactly("pass");
    }

    @Test
    void readyingIsAStandardActionAgainstOneOpponentAndLapsesAtTheNextTurn() {
        var bout = Bout.of(
                        Person.ada("Mage Armor"),
                        Person.foe(5),
                        Person.psyker("Other", 9, "arcane", 1, "Mage Armor").foe())
                .act("ready/counter");
        assertThat(bout.verbs()).contains("move").doesNotContain("cast/arcane/magearmor");
        assertThat(bout.until("Other").dice(1).cast("arcane/magearmor").asking())
                .isEqualTo("turn.ACT");
        assertThat(bout.until("Ada").effects("Ada")).doesNotContain("Readied");
    }

    @Test
    void aReadierMovesJustAheadOfTheTriggerAndLosesThatRoundsTurn() {
        var bout = Bout.of(
                Person.psyker("Ada", 0, "arcane", 5, "Haste"),
                new Person("Bo", 2),
                Person.psyker("Foe", 6, "arcane", 5, "Haste").foe());
        bout.until("Foe")
                .act("ready/counter", bout.who("watch", "Ada"))
                .until("Ada")
                .cast("arcane/haste");
        bout.dice(20).act("identify").dice(1).act("counter/arcane/haste");
        assertThat(bout.order()).containsExactly("Foe", "Ada", "Bo");
        assertThat(bout.until("Foe").story(1)).contains("Round 3.");
    }

    @Test
    void aCounterCanBeCounteredAndTheLatestResolvesFirst() {
        var bout = Bout.of(
                Person.ada("Haste"),
                Person.psyker("Foe", 6, "arcane", 5, "Haste").foe(),
                Person.psyker("Third", 5, "arcane", 5, "Haste").foe());
        bout.act("ready/counter", bout.who("watch", "Third"))
                .until("Foe")
                .act("ready/counter")
                .until("Third")
                .cast("arcane/haste");
        bout.dice(20)
                .act("identify")
                .act("counter/arcane/haste")
                .dice(20)
                .act("identify")
                .dice(1, 1)
                .act("counter/arcane/haste");
        assertThat(bout.story(1)).contains("Foe counters Ada.");
        assertThat(bout.manifested()).containsExactly("Haste");
    }

    private static Bout enchanted() {
        var bout = Bout.exploring(
                Person.psyker("Ada", 0, "arcane", 15, "Nullify, Mage Armor"),
                Person.psyker("Foe", 9, "arcane", 12, "Mage Armor, Heroism").foe());
        return bout.dice(1)
                .by("Foe", "arcane/magearmor", number("level", 5))
                .dice(1)
                .by("Foe", "arcane/heroism");
    }

    @Test
    void targetedNullifyTriesEachPowerFromTheStrongestWithItsBonusCappedAtTen() {
        var bout = enchanted().dice(1, 12, 6).by("Ada", "arcane/nullify");
        assertThat(bout.dcs()).as("Z23").endsWith(23, 16);
        assertThat(bout.effects("Foe")).containsExactly("Heroism");
    }

    @Test
    void areaNullifyStopsAtEachCreaturesFirstSuccessAndOnesOwnPowersNeedNoCheck() {
        assertThat(enchanted().dice(1, 13).by("Ada", "arcane/nullify/area").effects("Foe"))
                .containsExactly("Mage Armor");
        var own = enchanted().dice(1).by("Ada", "arcane/magearmor");
        assertThat(own.dice(1).by("Ada", "arcane/nullify", own.on("Ada")).effects("Ada"))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"5,10", "10,10", "15,5", "20,0"})
    void theOddsOfNullifyingAnEqualAreAsTheTableSays(int level, int inTwenty) {
        long ended = IntStream.rangeClosed(1, 20)
                .filter(face -> {
                    var bout = Bout.exploring(
                            Person.psyker("Ada", 0, "arcane", level, "Nullify"),
                            Person.psyker("Foe", 9, "arcane", level, "Mage Armor")
                                    .foe());
                    return bout.dice(1)
                            .by("Foe", "arcane/magearmor")
                            .dice(1, face)
                            .by("Ada", "arcane/nullify")
                            .effects("Foe")
                            .isEmpty();
                })
                .count();
        assertThat(ended).isEqualTo(inTwenty);
    }

    @Test
    void aCopyThatHasBeenCastCountersNothingAndAQuickenedOneDoes() {
        var spent = Person.ada("Fireball")
                .with("classes: [{class: arcane, level: 5, prepared: [Fireball], spent: [Fireball]}]");
        assertThat(watching(spent, "arcane", "Fireball")
                        .dice(20)
                        .act("identify")
                        .verbs())
                .containsExactly("pass");
        var quick =
                Person.psyker("Ada", 0, "arcane", 9, "Magic Missile + quicken").with("feats: [quicken]");
        assertThat(watching(quick, "arcane", "Magic Missile")
                        .dice(20)
                        .act("identify")
                        .dice(1)
                        .act("counter/arcane/magicmissilequicken")
                        .losses())
                .containsExactly(Loss.LOSS_COUNTERED);
    }

    @Test
    void aPowerOfOneRoundCountersAtOnceAndIdentifyingCostsNoAction() {
        var bout = Bout.of(
                        Person.ada("Sleep"),
                        Person.psyker("Foe", 6, "arcane", 7, "Sleep").foe())
                .act("ready/counter")
                .act("move", Bout.toward("to", 1, 5));
        assertThat(bout.until("Foe")
                        .cast("arcane/sleep")
                        .dice(20)
                        .act("identify")
                        .dice(1)
                        .act("counter/arcane/sleep")
                        .losses())
                .containsExactly(Loss.LOSS_COUNTERED);
    }
}
