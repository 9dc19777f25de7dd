package dev.warptable.battle.roster;

import static dev.warptable.battle.roster.Rosters.gun;
import static dev.warptable.battle.roster.Rosters.model;
import static dev.warptable.battle.roster.Rosters.roster;
import static dev.warptable.battle.roster.Rosters.selection;
import static dev.warptable.battle.roster.Rosters.unit;
import static dev.warptable.battle.roster.Rosters.vehicle;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.warptable.battle.army.Army;
import dev.warptable.battle.army.BundledArmies;
import dev.warptable.content.ContentException;
import dev.warptable.content.Packs;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;

class ArmyFilesTest {
    private static final String XML = roster(unit("Tank", vehicle("Tank", 1)));
    private static final byte[] ROS = XML.getBytes(UTF_8);
    private static final String JSON = """
            {"roster": {"name": "Patrol", "gameSystemId": "sys-9fe4-1dc3-b7c2-73cf", "forces": [{"selections": [
              {"type": "unit", "name": "Tank", "number": 1, "selections": [
                {"type": "model", "name": "Tank", "number": 1, "profiles": [
                  {"typeName": "Vehicle", "name": "Tank", "hidden": false, "characteristics": [
                    {"name": "Type", "$text": "Vehicle (Transport)"}, {"name": "M", "$text": 12},
                    {"name": "BS", "$text": "4"}, {"name": "HP", "$text": "5"},
                    {"name": "Front Armour", "$text": "12"}, {"name": "Side Armour", "$text": "11"},
                    {"name": "Rear Armour", "$text": "10"}, {"name": "Transport Capacity"},
                    {"name": "Access Points", "$text": "Rear"}]}]}]}]}]}}
            """;

    private static byte[] zip(Map<String, byte[]> files) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            for (var file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        }
        return bytes.toByteArray();
    }

    private static void assertRefused(byte[] bytes, String cause) {
        assertThatThrownBy(() -> ArmyFiles.read("list", bytes))
                .isInstanceOf(ContentException.class)
                .hasMessageStartingWith("list")
                .hasMessageContaining(cause)
                .hasMessageNotContainingAny("\n", "Exception");
    }

    private static void assertRefused(String text, String cause) {
        assertRefused(text.getBytes(UTF_8), cause);
    }

    @Test
    void everyFormOfARosterGivesTheSameArmyWhateverItIsCalled() throws IOException {
        Army army = ArmyFiles.read("list.ros", ROS);
        assertThat(army.modelCount()).isEqualTo(1);
        assertThat(ArmyFiles.read("list.zip", zip(Map.of("Ævar.ROS", ROS, "__MACOSX/._Ævar.ROS", new byte[9]))))
                .isEqualTo(army);
        assertThat(ArmyFiles.read("list.txt", ("\ufeff" + JSON).getBytes(UTF_8)))
                .isEqualTo(army);
        assertThat(ArmyFiles.read("list.rosz", XML.replace("UTF-8", "UTF-16").getBytes(UTF_16)))
                .isEqualTo(army);
    }

    @Test
    void ourOwnFormatIsReadToo() {
        Army army = BundledArmies.get(BundledArmies.DUELLISTS);
        assertThat(ArmyFiles.read("army.json", Packs.pin(army))).isEqualTo(army);
        assertRefused("name: Nobody", "an army needs at least one unit");
    }

    @Test
    void anotherEditionOrGameIsRefusedByName() {
        String foreign = XML.replace("sys-9fe4", "0000");
        assertRefused(foreign.replace("Third", "Horus Heresy (2022)"), "another edition, 'Horus Heresy (2022)'");
        assertRefused(foreign.replace("Third", "Sky Pirates"), "another game, 'Sky Pirates'");
    }

    @Test
    void aCatalogueOrAPrintoutIsNotARoster() {
        assertThatThrownBy(() -> ArmyFiles.read("list.txt", "++ Patrol ++".getBytes(UTF_8)))
                .hasMessageContaining("this is not a roster");
        assertRefused("<catalogue/>", "this is not a roster");
        assertRefused("{\"catalogue\": {}}", "this is not a roster");
        assertRefused("<html><p>My list", "this is not a roster");
    }

    @Test
    void aDoctypeIsRefused() {
        assertRefused(
                XML.replace("<roster ", "<!DOCTYPE roster [<!ENTITY a SYSTEM \"missing.txt\">]><roster "), "DOCTYPE");
    }

    @Test
    void aCutOffFileIsRefusedWithItsPlace() throws IOException {
        assertRefused(XML.substring(0, XML.length() - 12), "this is not valid XML");
        assertRefused(JSON.substring(0, 200), "line 3");
        assertRefused(Arrays.copyOf(zip(Map.of("a.ros", ROS)), 100), "the archive is damaged");
    }

    @Test
    void anArchiveHoldsExactlyOneRoster() throws IOException {
        assertRefused(zip(Map.of("a.ros", ROS, "b.ros", ROS)), "it holds 2");
        assertRefused(zip(Map.of("a.cat", ROS)), "it holds 0");
    }

    @Test
    void anArchiveThatUnpacksBeyondTheLimitIsRefused() throws IOException {
        assertRefused(zip(Map.of("a.ros", ROS, "padding", new byte[RosterArchive.MAX_BYTES])), "limit of 16 MiB");
    }

    @Test
    void rostersBeyondTheLimitsAreRefused() {
        assertRefused(
                roster(unit("Horde", model("Trooper", 201))), "unit 'Horde': it has more than the limit of 200 models");
        assertRefused(roster(unit("Horde", model("Trooper", 150)).repeat(14)), "2000 models");
        assertRefused(roster(unit("Hero", model("Hero", 1, gun("Rifle", 2000)))), "more than the limit of 40");
        assertRefused("<roster>" + "<a>".repeat(500), "nested deeper");
    }

    @Test
    void aRosterOfTooManySmallPartsIsRefusedWithTheLimit() throws IOException {
        String attributes = "<roster><a>" + "<b c='1' d='1' e='1' f='1'/>".repeat(80_000) + "</a></roster>";
        assertRefused(zip(Map.of("a.ros", attributes.getBytes(UTF_8))), "limit of 200000 attributes");
        assertRefused("<roster>" + "x".repeat(600_000) + "</roster>", "500000");
        assertRefused("{\"roster\": {\"forces\": [" + "{},".repeat(300_000) + "{}]}}", "allowed (500000)");
    }

    @Test
    void anchorsMayMarkOnlySoMuchOfAFile() {
        String units = "[" + "{},".repeat(60_000) + "{}]";
        assertRefused("name: x\nunits: &all " + units, "anchors mark more than the limit of 50000");
        assertRefused("name: x\nunits: " + units, "units[0]");
    }

    @Test
    void aValueThatCannotBePlayedIsNamedWithItsModel() {
        assertRefused(XML.replace(">12<", ">fast<"), "list, unit 'Tank', model 'Tank': M must be a whole number");
        assertRefused(XML.replace("number=\"1\"", "number=\"many\""), "number must be a number, not 'many'");
        assertRefused(roster(unit("Squad", selection("model", "Trooper", 5))), "it has no profiles");
        assertRefused(roster(), "no unit");
    }
}
