package dev.warptable.server.tournament;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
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
