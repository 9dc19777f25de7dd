package dev.warptable.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.cli.support.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class DemoCommandTest {
    @Test
    void oneSeedTellsTheSameBattleOnBothTransportsWithPowersAndReactions() {
        Invocation tcp = Invocation.of("demo", "--json", "--seed", "1", "--transport", "tcp");
        Invocation ws = Invocation.of("demo", "--json", "--seed", "1", "--transport", "ws");

        assertThat(tcp.status()).as(tcp.err()).isZero();
        assertThat(tcp.json().required("finished").asBoolean()).isTrue();
        assertThat(tcp.figure("refused")).isZero();
        assertThat(tcp.figure("commands")).isGreaterThan(50);
        assertThat(tcp.json().required("events").fieldNames())
                .toIterable()
                .containsAll(List.of("blessing", "curse", "reaction", "moved"));
        assertThat(ws.json()).isEqualTo(tcp.json());
        assertThat(ws.err().replace("over WebSocket", "over TCP")).isEqualTo(tcp.err());
    }

    @Test
    void eachSideBringsTheArmyNamedForIt() {
        Invocation demo = Invocation.of("demo", "--mission", "duel", "--army", "duellists", "--army", "hollow-choir");

        assertThat(demo.status()).as(demo.err()).isZero();
        assertThat(demo.out()).containsSubsequence("bot 1, with ", "Duellists", "bot 2, with ", "Hollow Choir");
    }

    @Test
    void anArmyThatCannotBeUsedIsNamedBeforeAnyPlay(@TempDir Path folder) throws IOException {
        Path broken = Files.writeString(folder.resolve("broken.yaml"), "name: Mine\nunits: 3\n");

        Invocation.of("demo", "--army", "duellists", "--army", broken.toString())
                .assertBadInput("broken.yaml");
        Invocation.of("demo", "--army", "nowhere.rosz").assertBadInput("no such file");
        Invocation.of("demo", "--army=duellists", "--army=duellists", "--army=duellists")
                .assertBadInput("3 times");
    }
}
