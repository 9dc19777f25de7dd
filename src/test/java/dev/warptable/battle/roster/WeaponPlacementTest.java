package dev.warptable.battle.roster;

import static dev.warptable.battle.roster.Rosters.gun;
import static dev.warptable.battle.roster.Rosters.guns;
import static dev.warptable.battle.roster.Rosters.inGroup;
import static dev.warptable.battle.roster.Rosters.model;
import static dev.warptable.battle.roster.Rosters.models;
import static dev.warptable.battle.roster.Rosters.profile;
import static dev.warptable.battle.roster.Rosters.ranged;
import static dev.warptable.battle.roster.Rosters.read;
import static dev.warptable.battle.roster.Rosters.sample;
import static dev.warptable.battle.roster.Rosters.unit;
import static dev.warptable.battle.roster.Rosters.upgrade;
import static dev.warptable.battle.roster.Rosters.vehicle;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.BattleRuleset;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WeaponPlacementTest {
    private static List<String> gunsOf(String vehicle, String... parts) {
        return guns(models(read(unit("Unit", vehicle(vehicle, 1, parts)))).get(0));
    }

    private static String cannon(String selection, int number) {
        return upgrade(selection, number, ranged("Cannon", "-"));
    }

    @Test
    void aMountIsReadHoweverItIsSpeltAndWhereverItIsNamed() {
        assertThat(guns(models(new BattleRuleset().army(sample("mounts"))).get(0)))
                .containsExactly(
                        "Control gun [Centreline Mounted]",
                        "American gun [Centreline Mounted]",
                        "Grouped gun [Centreline Mounted]",
                        "Bow gun [Hull (Front) Mounted]",
                        "Plain gun [Hull (Front) Mounted]");
    }

    @Test
    void twoGunsAreTwoInEveryShapeOfExport() {
        String beam = "Beam gun [Sponson Mounted]";
        String bow = "Bow gun [Sponson Mounted]";
        assertThat(models(new BattleRuleset().army(sample("weapon-counts"))))
                .map(Rosters::guns)
                .containsExactly(
                        List.of(beam, beam),
                        Collections.nCopies(2, "Arc gun [Sponson Mounted]"),
                        List.of(
                                "Bow gun [Hull (Front, Right) Mounted]",
                                "Bow gun [Hull (Front, Left) Mounted]",
                                bow,
                                bow),
                        List.of("Beam gun [Hull (Front) Mounted]", beam, beam));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Hull Mounted (Rear) cannon          |                                       | Hull (Rear)
            Hull (Front) cannon                 |                                       | Hull (Front)
            Cannon Turret Mounted               |                                       | Turret
            Left sponson cannon                 |                                       | Sponson (Left)
            Cannon Co-Axial (main gun) Mounted  |                                       | Co-axial (main gun)
            Co-axial Cannon                     |                                       | Co-axial
            Centreline (Front, Rear) Mounted cannon |                                   | Centreline (Front, Rear)
            Hull (Front and Left) Mounted cannon |                                      | Hull (Front, Left)
            Cannon                              | Turret                                | Turret
            Cannon                              | Pintle #1::Light weapons              | Pintle
            Cannon                              | Turret options::Pintle weapons        | Pintle
            Cannon                              | May take up to two Hull (Side) guns   | Hull (Side)
            Pintle Mounted cannon               | May exchange its Turret Mounted gun   | Pintle
            Hull Mounted cannon                 | Hull (Rear)                           | Hull (Rear)
            Cannon                              | Turret or pintle                      |
            Cannon                              | Hull (Left) or Hull (Right)           |
            Cannon                              | Turret and sponson options            |
            Cannon                              | Main gun                              |
            """)
    void theNearestNameThatGivesAMountIsBelieved(String selection, String group, String mount) {
        assertThat(gunsOf("Tank", inGroup(group == null ? "" : group, cannon(selection, 1))))
                .containsExactly(mount == null ? "Cannon []" : "Cannon [" + mount + " Mounted]");
    }

    @Test
    void aMountAmongAProfilesTraitsIsKeptOnce() {
        String line = profile("Ranged Weapon", "Cannon", "R|FP|RS|AP|D|Traits", "24|1|4|-|1|Centerline Mounted, Las");
        assertThat(gunsOf("Tank", inGroup("Turret", upgrade("Cannon", 1, line))))
                .containsExactly("Cannon [Las, Centreline Mounted]");
    }

    @Test
    void aWordOfAWeaponsOwnNameIsNoMountAndOnlyVehiclesHaveOne() {
        assertThat(gunsOf("Tank", gun("Hull breaker", 1))).containsExactly("Hull breaker []");
        assertThat(guns(models(read(unit("Squad", model("Trooper", 1, inGroup("Turret", gun("Rifle", 1))))))
                        .get(0)))
                .containsExactly("Rifle []");
    }

    @Test
    void oneNameMayPutGunsOnSeveralMounts() {
        String left = "Cannon [Hull (Left) Mounted]";
        assertThat(gunsOf("Tank", cannon("2 Hull (Left) and 1 Hull (Right) cannons", 1)))
                .containsExactly(left, left, "Cannon [Hull (Right) Mounted]");
        assertThat(gunsOf("Tank", cannon("Hull (Left) Mounted cannon and Hull (Rear) Mounted cannon", 1)))
                .containsExactly(left, "Cannon [Hull (Rear) Mounted]");
    }

    @Test
    void aSelectionThatHoldsSeveralGunsCountsAndMountsEachByItsOwnPhrase() {
        String both = upgrade(
                "Turret Mounted heavy cannon and two Sponson Mounted cannons",
                1,
                gun("Cannon", 1),
                gun("Heavy cannon", 1));
        assertThat(gunsOf("Tank", both))
                .containsExactly(
                        "Cannon [Sponson Mounted]", "Cannon [Sponson Mounted]", "Heavy cannon [Turret Mounted]");
    }

    @Test
    void aHoldersCountIsNotAppliedToGunsThatAreAlreadyListed() {
        assertThat(gunsOf("Tank", upgrade("Two cannons", 1, gun("Cannon", 2)))).hasSize(2);
        assertThat(gunsOf("Tank", upgrade("Two cannons", 1, gun("Cannon", 1), gun("Cannon", 1))))
                .hasSize(2);
        assertThat(gunsOf("Tank", upgrade("Two arms", 1, gun("Cannon", 1)))).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"2", "4"})
    void eachOfTwoVehiclesGetsItsPair(int number) {
        assertThat(models(read(unit("Battery", vehicle("Sentry", 2, cannon("Two Turret Mounted cannons", number))))))
                .map(Rosters::guns)
                .containsExactlyElementsOf(Collections.nCopies(2, Collections.nCopies(2, "Cannon [Turret Mounted]")));
    }

    @ParameterizedTest
    @CsvSource({
        "Typhon Heavy Siege Tank, Dreadhammer siege cannon",
        "Cerberus Heavy Tank Destroyer, Neutron laser battery",
        "Sicaran Venator, Neutron beam laser"
    })
    void aFixedMainGunIsNoTurret(String vehicle, String cannon) {
        assertThat(gunsOf(vehicle, gun(cannon, 1))).containsExactly(cannon + " [Centreline Mounted]");
    }

    @Test
    void theTableGivesAMountOnlyWhereTheRosterDoesNot() {
        String gun = gun("Demolisher cannon", 1);
        assertThat(gunsOf("Vindicator Siege Tank", gun)).containsExactly("Demolisher cannon [Centreline Mounted]");
        assertThat(gunsOf("Vindicator Siege Tank", inGroup("Turret", gun)))
                .containsExactly("Demolisher cannon [Turret Mounted]");
        assertThat(gunsOf("Tank", gun)).containsExactly("Demolisher cannon []");
        assertThat(gunsOf("Kratos", gun("Lascannon", 1)))
                .containsExactly("Lascannon [Hull (Front, Right) Mounted]", "Lascannon [Hull (Front, Left) Mounted]");
    }
}
