package dev.warptable.server.competition.tournament;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.warptable.proto.EntrantDetails;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlayerListTest {
    private static List<String> read(String text) {
        return read(text.getBytes(StandardCharsets.UTF_8));
    }

    private static List<String> read(byte[] file) {
        return PlayerList.read(file).players().stream()
                .map(player -> player.getName() + "/" + player.getClub())
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Name,Club\nZoë Ash,North\nBo Li,\n",
                "\uFEFFname;club\r\nZoë Ash;North\r\n;\r\nBo Li;none",
                "sep=;\nPlayers\n\n Club ; Player Name ;Paid\nNorth; Zoë  Ash ;yes\n-;Bo Li;no\nTotal;;2\n",
                "#\tFirst name\tSurname\tTeam\n1\tZoë\tAsh\tNorth\n2\tBo\tLi\n",
                "\"Name\",\"Club\",,\n\"Zoë Ash\",\"North\",,\nName,Club\nBo Li,N/A,,\n"
            })
    void aListReadsTheSameHoweverItWasSaved(String text) {
        assertThat(read(text)).containsExactly("Zoë Ash/North", "Bo Li/");
    }

    @Test
    void namesAloneWillDo() {
        assertThat(read("Ann\n\n\"Li, Bo\"\n'=Max\n")).containsExactly("Ann/", "Li, Bo/", "=Max/");
    }

    @Test
    void aNameOrAClubMayLookLikeATotalOrAComment() {
        assertThat(read("Ann\nTotal 90\n# 1 Fan\nBot\nBo\n"))
                .containsExactly("Ann/", "Total 90/", "# 1 Fan/", "Bot/", "Bo/");
        assertThat(read("Name,Club\nTotal 90,North\n# 1 Fan,South\n# Hash,East\n"))
                .containsExactly("Total 90/North", "# 1 Fan/South", "# Hash/East");
        assertThat(read("Club,Name\nTotal,Ann\n# Hash,Bo\n")).containsExactly("Ann/Total", "Bo/# Hash");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    Name,Club/Ann,North/Bo,/Total,2           | row 4 ("Total, 2")
                    No,Name/1,Ann/2,Bo/Total,2                | row 4 ("Total, 2")
                    Name/Ann/Bo/Total: 2                      | row 4 ("Total: 2")
                    Ann/# paid, so far/Bo                     | row 2 ("# paid, so far")
                    Name,Club/Ann,North/# reserves/Bo,        | row 3 ("# reserves")
                    Name,Club/Ann,North/Name,Club/Bo,         | row 3 ("Name, Club")
                    Name,Club/Ann,North/,South/Bo,            | row 3 ("South")
                    Cy/Name/Ann/Bo                            | row 1 ("Cy")
                    Player/Ann/Bo                             | row 1 ("Player")
                    """)
    void everyRowThatIsLeftOutIsNamed(String lines, String note) {
        PlayerList list = PlayerList.read(lines.replace('/', '\n').getBytes(StandardCharsets.UTF_8));
        assertThat(list.players()).map(EntrantDetails::getName).containsExactly("Ann", "Bo");
        assertThat(list.notes()).anyMatch(each -> each.contains(note));
    }

    @Test
    void aFileOfMillionsOfRowsOrCellsIsRefusedAsItIsRead() {
        assertThatThrownBy(() -> read("a\n".repeat(2 << 20))).hasMessageContaining("rows in a player list");
        assertThatThrownBy(() -> read("a,".repeat(2 << 20))).hasMessageContaining("250000 cells");
        assertThat(read("Name" + ",".repeat(1 << 20) + "\nAnn")).containsExactly("Ann/");
    }

    @Test
    void whatIsAmbiguousIsRefusedWithItsRow() {
        assertThatThrownBy(() -> read("Ann\nLi, Bo\n")).hasMessageContaining("Row 2 has several columns");
        assertThatThrownBy(() -> read("Name,Club\nLi, Bo,North\n")).hasMessageContaining("Row 2 has more columns");
        assertThatThrownBy(() -> read("Name,Seed\nAnn,top\n")).hasMessageContaining("Row 2: the seed \"top\"");
        assertThatThrownBy(() -> read("Name\n\"Ann\nBo\n")).hasMessageContaining("quotation mark");
        assertThatThrownBy(() -> read("Name\nZoë Ash\n".getBytes(StandardCharsets.ISO_8859_1)))
                .hasMessageContaining("CSV UTF-8");
        assertThatThrownBy(() -> read("Name,Club\n")).hasMessageContaining("no players");
    }
}
