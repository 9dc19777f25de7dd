package dev.warptable.battle.army;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.content.Packs;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ArmyReportTest {
    private static ArmyReport report(String modelFields) {
        String yaml = """
                name: Patrol
                units:
                  - name: Wardens
                    points: 90
                    models:
                      - name: Warden
                        count: 3
                        profile: {M: 7, WS: 4, BS: 4, S: 4, T: 4, W: 1, I: 4, A: 1, LD: 7, CL: 7, WP: 7, IN: 7}
                """ + modelFields.indent(8);
        return ArmyReport.of(Packs.read("army.yaml", yaml.getBytes(UTF_8), Army.class), Set.of("Telepathy")::contains);
    }

    @Test
    void psykersAreCountedByModel() {
        assertThat(report("traits: [Psyker]"))
                .extracting(ArmyReport::points, ArmyReport::units, ArmyReport::models, ArmyReport::psykers)
                .containsExactly(90, 1, 3, 3);
    }

    @Test
    void rulesAreListedOnceInOrderWithoutTheirX() {
        ArmyReport report = report("rules: [line (2), Vanguard (2), Fear (1), Line (1), Deep Strike, deep strike]");
        assertThat(report.rulesEnforced()).containsExactly("Fear", "Line");
        assertThat(report.rulesNotEnforced()).containsExactly("Deep Strike", "Vanguard");
    }

    @Test
    void armyBuildingRulesAndHandledTypesAreInNeitherList() {
        ArmyReport report =
                report("subTypes: [Heavy, Flyer]\nrules: [Officer of the Line (2), Infantry Type, Heavy Sub-Type]");
        assertThat(report.rulesEnforced()).isEmpty();
        assertThat(report.rulesNotEnforced()).containsExactly("Flyer Sub-Type");
    }

    @Test
    void aRuleOnlyOnMeleeOrTemplateWeaponsIsNotEnforced() {
        ArmyReport report = report("""
                weapons:
                  - {name: Axe, melee: {D: 1, rules: [Shred (6+), Breaching (6+)]}}
                  - {name: Torch, ranged: {R: Template, FP: 1, RS: 4, D: 1, rules: [Panic (1)]}}
                  - {name: Rifle, ranged: {R: 24, FP: 1, RS: 4, D: 1, rules: [Breaching (5+)]}}
                """);
        assertThat(report.rulesEnforced()).containsExactly("Breaching");
        assertThat(report.rulesNotEnforced()).containsExactly("Panic", "Shred");
        assertThat(report.otherNotEnforced())
                .containsExactly(ArmyReport.MELEE, "Torch (Template weapons cannot be fired)");
    }

    @Test
    void aKnownRuleThatCannotWorkAsWrittenIsPointedOut() {
        ArmyReport report = report("rules: [Shrouded (X), Rending (6+)]");
        assertThat(report.rulesEnforced()).isEmpty();
        assertThat(report.otherNotEnforced())
                .containsExactly(
                        "Rending (6+) on Warden (no effect there)", "Shrouded (X) on Warden (X is not understood)");
    }

    @Test
    void wargearAndUnknownPowersAreListed() {
        assertThat(report("traits: [Psyker]\ndisciplines: [Telepathy, Runes]\npowers: [Fog]\nwargear: [Banner]")
                        .otherNotEnforced())
                .containsExactly("Banner", "Fog", "Runes");
    }

    @Test
    void whatIsPsychicIsUnusableWithoutThePsykerTrait() {
        ArmyReport report = report("""
                disciplines: [Telepathy]
                weapons: [{name: Glare, ranged: {R: 12, FP: 1, RS: 4, D: 1, rules: [Force (D)], traits: [Psychic]}}]
                """);
        assertThat(report.rulesNotEnforced()).containsExactly("Force");
        assertThat(report.otherNotEnforced())
                .containsExactly(
                        "Glare (unusable: Warden is not a Psyker)", "Telepathy (unusable: Warden is not a Psyker)");
    }
}
