package dev.warptable.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.warptable.cli.support.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArenaCommandTest {
    @TempDir
    Path folder;

    @Test
    void itCountsEachSidesWins() {
        JsonNode json = Invocation.of(
                        "arena", "--bot=random", "--bot=Greedy", "--games=4", "--seed=1", "--mission=duel", "--json")
                .json();
        assertThat(json.required("wins")).hasToString("[0,4]");
        assertThat(json.required("draws").asInt()).isZero();
        assertThat(json.required("decisionsPerSecond").asDouble()).isPositive();
    }

    @Test
    void itNamesTheArmiesThatItCompares() {
        assertThat(Invocation.of(
                                "arena",
                                "--army=dawn-patrol",
                                "--army=stray-choir",
                                "--mission=first-light",
                                "--games=2")
                        .out())
                .contains("greedy with dawn-patrol", "greedy with stray-choir", "95% interval");
    }

    @Test
    void itTakesABotThatIsNotOnTheClassPath() throws IOException {
        Path source = Files.writeString(folder.resolve("Idle.java"), """
                package own;
                public class Idle implements dev.warptable.sdk.Bot {
                    public Idle(long seed) {}
                    public dev.warptable.proto.Answer decide(dev.warptable.sdk.Situation it) { return it.byDefault(); }
                }""");
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", "-d", folder.toString(), source.toString()))
                .isZero();
        String jar = "--jar=" + folder;
        assertThat(Invocation.of("arena", jar, "--bot=own.Idle", "--bot=greedy", "--games=2", "--mission=duel")
                        .out())
                .containsPattern("Idle +0 wins");
        Invocation.of("arena", jar, "--bot=Idle").assertBadInput("Give its package too");
        Invocation.of("arena", jar, "--bot=java.lang.String").assertBadInput("does not implement");
    }

    @ParameterizedTest
    @CsvSource({
        "--bot=clever,no bot called",
        "--games=0,--games must be",
        "--ruleset=chess,Choose from",
        "--mission=nowhere,nowhere",
        "--army=missing.yaml,no such file"
    })
    void badInputIsOneLine(String argument, String cause) {
        Invocation.of("arena", argument).assertBadInput(cause);
    }
}
