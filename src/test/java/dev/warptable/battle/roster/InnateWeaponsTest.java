package dev.warptable.battle.roster;

import static dev.warptable.battle.roster.Rosters.cost;
import static dev.warptable.battle.roster.Rosters.inGroup;
import static dev.warptable.battle.roster.Rosters.model;
import static dev.warptable.battle.roster.Rosters.models;
import static dev.warptable.battle.roster.Rosters.profile;
import static dev.warptable.battle.roster.Rosters.prose;
import static dev.warptable.battle.roster.Rosters.read;
import static dev.warptable.battle.roster.Rosters.sample;
import static dev.warptable.battle.roster.Rosters.unit;
import static dev.warptable.battle.roster.Rosters.upgrade;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.protobuf.ByteString;
import dev.warptable.battle.BattleRuleset;
import dev.warptable.battle.Scene;
import dev.warptable.battle.Squad;
import dev.warptable.battle.army.Army;
import dev.warptable.battle.army.Weapon;
import dev.warptable.proto.Document;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class InnateWeaponsTest {
    private static final String CLAWS =
            profile("Melee Weapon", "Claws", "IM|AM|SM|AP|D|Special Rules|Traits", "I|A|S|2|1|-|Psychic");

    private final BattleRuleset battle = new BattleRuleset();

    private static boolean innate(String... parts) {
        return models(read(unit("Pack", model("Beast", 1, parts)))).get(0).weapons().stream()
                .anyMatch(Weapon::innate);
    }

    private static List<String> blows(Squad possessed) {
        return Scene.battle(possessed, Squad.blue("b").wounds(9).inCombat())
                .untilTold("The combat of")
                .told("Warp claws")
                .stream()
                .filter(line -> !line.startsWith("Not enforced"))
                .toList();
    }

    @Test
    void thePossessedFightWithTheClawsThatTheirEntryGivesThem() {
        Army army = battle.army(sample("possessed-claws"));
        assertThat(battle.report(army).psykers()).isZero();
        assertThat(battle.report(army).rulesEnforced()).contains("Breaching");
        assertThat(battle.report(army).otherNotEnforced()).isEmpty();
        assertThat(blows(Squad.red("a").carrying(models(army).get(0).weapons().get(0))))
                .isNotEmpty();
    }

    @Test
    void thePsychicWeaponOfAnArmyFileStillNeedsAPsyker() {
        assertThat(blows(Squad.red("a").meleeWeapon("Warp claws", "AP: 2, D: 2, traits: [Psychic]")))
                .isEmpty();
    }

    @Test
    void aCorrectedRosterKeepsItsClaws() {
        Document corrected = battle.corrected(sample("possessed-claws"), Map.of("Possessed", "40"));
        assertThat(models(battle.army(corrected)).get(0).weapons())
                .singleElement()
                .matches(Weapon::innate);
    }

    @Test
    void aWeaponThatMayBeExchangedIsStandard() {
        assertThat(innate(inGroup("May exchange its claws for:", upgrade("Claws", 1, CLAWS))))
                .isTrue();
        assertThat(innate(inGroup("Melee weapon", upgrade("Claws (default)", 1, CLAWS))))
                .isTrue();
    }

    @Test
    void aWeaponThatWasChosenOrBoughtIsNotStandard() {
        assertThat(innate(inGroup("May exchange its sword for:", upgrade("Claws", 1, CLAWS))))
                .isFalse();
        assertThat(innate(upgrade("Claws", 1, CLAWS, cost("10")))).isFalse();
        assertThat(innate(inGroup("Gifts", upgrade("Mutation", 1, upgrade("Claws", 1, CLAWS)))))
                .isFalse();
        assertThat(innate(upgrade("Runes", 1, CLAWS, prose("Psychic Power", "Fog"))))
                .isFalse();
    }

    @Test
    void aPsykersWeaponNeedsNoMark() {
        assertThat(innate(prose("Traits", "Psyker"), upgrade("Claws", 1, CLAWS)))
                .isFalse();
    }

    @Test
    void aPackCannotMakeAWeaponInnate() {
        Document pack = Document.newBuilder()
                .setName("pack.yaml")
                .setContent(ByteString.copyFromUtf8("weapons: [{name: Claws, innate: true, melee: {D: 1}}]"))
                .build();
        assertThatThrownBy(() -> battle.with(List.of(pack))).hasMessageContaining("only an imported roster");
    }
}
