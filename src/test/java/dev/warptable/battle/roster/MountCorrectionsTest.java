package dev.warptable.battle.roster;

import static dev.warptable.battle.roster.Rosters.document;
import static dev.warptable.battle.roster.Rosters.gun;
import static dev.warptable.battle.roster.Rosters.model;
import static dev.warptable.battle.roster.Rosters.models;
import static dev.warptable.battle.roster.Rosters.ranged;
import static dev.warptable.battle.roster.Rosters.unit;
import static dev.warptable.battle.roster.Rosters.upgrade;
import static dev.warptable.battle.roster.Rosters.vehicle;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.warptable.battle.BattleRuleset;
import dev.warptable.proto.Document;
import dev.warptable.proto.Setting;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class MountCorrectionsTest {
    private static final String CANNON = "Mount of Tank: Cannon";

    private final BattleRuleset battle = new BattleRuleset();
    private final Document roster =
            tank(gun("Cannon", 1), lance("Hull (Front) Mounted lance"), lance("Two Sponson Mounted lances"));

    private static Document tank(String... guns) {
        return document(unit("Tank", vehicle("Tank", 1, guns)));
    }

    private static String lance(String selection) {
        return upgrade(selection, 1, ranged("Lance", "-"));
    }

    private List<String> guns(Document army) {
        return Rosters.guns(models(battle.army(army)).get(0));
    }

    private List<String> notEnforced(Document army) {
        return battle.report(battle.army(army)).otherNotEnforced();
    }

    @Test
    void everyArcThatPlayMustAssumeIsReported() {
        assertThat(notEnforced(roster))
                .containsExactly("The arc of Tank: Cannon (no mount is given, so it fires all round)");
        assertThat(notEnforced(tank(lance("Sponson Mounted lance"))))
                .containsExactly("The arc of Tank: Lance (a lone sponson with no side, so it is the left one)");
        assertThat(notEnforced(tank(lance("Co-axial (mortar) Mounted lance"))))
                .containsExactly("The arc of Tank: Lance (it has no gun to be co-axial with, so it fires all round)");
        assertThat(notEnforced(document(unit("Squad", model("Trooper", 1, gun("Rifle", 1))))))
                .isEmpty();
    }

    @Test
    void theMountsFollowTheBasesAndNameTheListedMountWhereAGunHasSeveral() {
        assertThat(battle.corrections(roster))
                .extracting(Setting::getName, Setting::getPreset)
                .containsExactly(
                        tuple("Tank", "115x75"),
                        tuple(CANNON, ""),
                        tuple("Mount of Tank: Lance, Hull (Front)", "Hull (Front)"),
                        tuple("Mount of Tank: Lance, Sponson", "Sponson"));
    }

    @Test
    void aCorrectionMovesOnlyItsOwnGunsAndKeepsItsName() {
        String sponsons = "Mount of Tank: Lance, Sponson";
        Document corrected = battle.corrected(
                roster, Map.of(CANNON, "centerline", sponsons, "Hull (Left) and Hull (Right)", "Tank", "120x80"));
        assertThat(guns(corrected))
                .containsExactly(
                        "Cannon [Centreline Mounted]",
                        "Lance [Hull (Front) Mounted]",
                        "Lance [Hull (Left) Mounted]",
                        "Lance [Hull (Right) Mounted]");
        assertThat(notEnforced(corrected)).isEmpty();
        assertThat(guns(battle.corrected(corrected, Map.of(sponsons, "Sponson"))))
                .endsWith("Lance [Sponson Mounted]", "Lance [Sponson Mounted]");
    }

    @Test
    void everyChoiceIsAcceptedAndSoAreThePresets() {
        for (String choice : battle.corrections(roster).get(1).getChoicesList()) {
            assertThat(battle.corrections(battle.corrected(roster, Map.of(CANNON, choice)))
                            .get(1)
                            .getPreset())
                    .isEqualTo(choice);
        }
        Map<String, String> presets =
                battle.corrections(roster).stream().collect(Collectors.toMap(Setting::getName, Setting::getPreset));
        assertThat(battle.army(battle.corrected(roster, presets))).isEqualTo(battle.army(roster));
    }

    @Test
    void aWrongGunOrMountIsRefusedWithTheChoices() {
        assertThatThrownBy(() -> battle.corrected(roster, Map.of("Mount of Tank: Lance", "Turret")))
                .hasMessageContaining("no vehicle has the gun 'Tank: Lance'")
                .hasMessageContaining("(choose from Tank: Lance, Hull (Front); Tank: Lance, Sponson)");
        for (String wrong : List.of("Roof", "Hull (Top)", "Co-axial (Mortar)", "Turret and", " and ")) {
            assertThatThrownBy(() -> battle.corrected(roster, Map.of(CANNON, wrong)))
                    .hasMessageContaining("cannot be '" + wrong + "' (choose from Turret;");
        }
    }

    @Test
    void correctionsLastThroughEachLaterRosterInWhateverOrderItListsTheGuns() {
        Document corrected = battle.corrected(
                roster, Map.of(CANNON, "Centreline", "Mount of Tank: Lance, Hull (Front)", "Hull (Rear)"));
        Document second = tank(lance("Hull (Front) Mounted lance"), gun("Cannon", 1));
        Document kept = battle.corrected(second, battle.lastingCorrections(corrected, second));
        assertThat(guns(kept)).containsExactly("Lance [Hull (Rear) Mounted]", "Cannon [Centreline Mounted]");
        assertThat(battle.army(battle.corrected(roster, battle.lastingCorrections(kept, roster))))
                .isEqualTo(battle.army(corrected));
    }

    @Test
    void aGunThatTheLaterRosterMovesGoesWhereItSays() {
        Document corrected = battle.corrected(tank(lance("Hull (Front) Mounted lance")), Map.of());
        assertThat(battle.lastingCorrections(corrected, tank(lance("Turret Mounted lance"))))
                .isEmpty();
    }

    @Test
    void aMountThatWasWrittenIntoTheArmyFileLastsIfTheRosterGivesNone() {
        Document edited = battle.corrected(tank(lance("Turret Mounted lance")), Map.of());
        assertThat(battle.lastingCorrections(edited, tank(lance("Lance"))))
                .isEqualTo(Map.of("Mount of Tank: Lance", "Turret"));
    }

    @Test
    void anOrganiserSeesWhichGunsWereMoved() {
        assertThat(battle.facts(battle.corrected(roster, Map.of(CANNON, "Turret")))
                        .get(0)
                        .getValue())
                .endsWith("(Cannon [corrected to Turret], Lance, Lance, Lance)");
    }

    @Test
    void aCoAxialMountLapsesWithTheGunThatItFollowed() {
        Document corrected = battle.corrected(roster, Map.of(CANNON, "Co-axial (Lance)"));
        assertThat(battle.lastingCorrections(corrected, tank(gun("Cannon", 1)))).isEmpty();
    }
}
