package dev.warptable.battle.army;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.warptable.battle.BattleRuleset;
import dev.warptable.battle.army.review.ArmyReport;
import dev.warptable.content.Packs;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class BundledArmiesTest {
    static Stream<String> battleArmies() {
        return BundledArmies.ids().stream().takeWhile(id -> !id.equals(BundledArmies.DUELLISTS));
    }

    private static List<ModelSheet> models(String id) {
        return BundledArmies.get(id).units().stream()
                .flatMap(unit -> unit.models().stream())
                .toList();
    }

    @ParameterizedTest
    @MethodSource("battleArmies")
    void aBattleArmyIsFullSizedWithPsykersCursesAndATransport(String id) {
        Army army = BundledArmies.get(id);
        assertThat(army.points()).isBetween(1500, 2000);
        assertThat(army.modelCount()).isBetween(35, 55);
        assertThat(army.units())
                .filteredOn(unit -> unit.models().stream().anyMatch(ModelSheet::psyker))
                .hasSizeGreaterThanOrEqualTo(4);
        assertThat(models(id)).flatMap(ModelSheet::disciplines).containsAnyOf("Telepathy", "Thaumaturgy");
        assertThat(models(id)).flatMap(ModelSheet::subTypes).contains(SubType.TRANSPORT);
    }

    @ParameterizedTest
    @MethodSource("dev.warptable.battle.army.BundledArmies#ids")
    void nothingThatTheyListGoesUnenforced(String id) {
        ArmyReport report = new BattleRuleset().report(BundledArmies.get(id));
        assertThat(report.rulesNotEnforced()).isEmpty();
        assertThat(report.otherNotEnforced()).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("dev.warptable.battle.army.BundledArmies#ids")
    void aPinnedArmyComesBackEqual(String id) {
        assertThat(Packs.unpin(Packs.pin(BundledArmies.get(id)), Army.class)).isEqualTo(BundledArmies.get(id));
    }

    @Test
    void betweenThemTheyUseEveryDiscipline() {
        assertThat(battleArmies().flatMap(id -> models(id).stream()))
                .flatMap(ModelSheet::disciplines)
                .containsOnly("Biomancy", "Pyromancy", "Telekinesis", "Divination", "Telepathy", "Thaumaturgy");
    }

    @Test
    void theDuellistsAreFivePairsOfPsykersWithACurseEach() {
        assertThat(BundledArmies.get(BundledArmies.DUELLISTS).units())
                .extracting(UnitSheet::modelCount)
                .containsExactly(2, 2, 2, 2, 2);
        assertThat(models(BundledArmies.DUELLISTS)).allSatisfy(model -> {
            assertThat(model.psyker()).isTrue();
            assertThat(model.powers()).containsAnyOf("Tranquillity", "Mind-burst");
        });
    }

    @Test
    void anUnknownIdIsRefusedWithTheChoices() {
        assertThatThrownBy(() -> BundledArmies.get("../secret")).hasMessageContaining("choose from lantern-guard");
    }

    @ParameterizedTest
    @MethodSource("battleArmies")
    void everyUnitHasARoleAndOneIsHighCommand(String id) {
        assertThat(BundledArmies.get(id).units())
                .extracting(UnitSheet::role)
                .doesNotContainNull()
                .containsOnlyOnce("High Command");
    }

    @Test
    void betweenThemTheyShowTheWaysToArriveAndToAttack() {
        assertThat(battleArmies()
                        .flatMap(id -> new BattleRuleset().report(BundledArmies.get(id)).rulesEnforced().stream()))
                .contains("Deep Strike", "Outflank", "Infiltrate", "Barrage", "Melta", "Assault Vehicle", "Vanguard");
    }

    @ParameterizedTest
    @MethodSource("dev.warptable.battle.army.BundledArmies#ids")
    void aWrittenArmyComesBackEqual(String id) {
        assertThat(Packs.read("army.yaml", Packs.write(BundledArmies.get(id)), Army.class))
                .isEqualTo(BundledArmies.get(id));
    }
}
