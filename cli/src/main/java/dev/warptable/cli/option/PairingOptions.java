package dev.warptable.cli.option;

import dev.warptable.cli.bench.PairingSpeed;
import dev.warptable.cli.output.BadInputException;
import dev.warptable.cli.output.ExitStatus;
import dev.warptable.cli.output.Terminal;
import dev.warptable.proto.AllegianceRule;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code bench --pairing}. */
public final class PairingOptions {
    @Option(
            names = "--pairing",
            paramLabel = "PLAYERS",
            description = "Time Swiss pairing alone, for a whole tournament, with no server.")
    @Nullable
    public Integer players;

    /** Returns the exit status. */
    public static int measure(int players, Terminal terminal) {
        BadInputException.requireWithin("--pairing", players, 2, 4096);
        Map<String, PairingSpeed> speeds = new LinkedHashMap<>();
        speeds.put("plain", PairingSpeed.measure(players, AllegianceRule.ALLEGIANCE_RULE_UNSPECIFIED));
        speeds.put(
                "allegiancesAfterRecords", PairingSpeed.measure(players, AllegianceRule.ALLEGIANCE_RULE_AFTER_RECORDS));
        speeds.put(
                "allegiancesBeforeRecords",
                PairingSpeed.measure(players, AllegianceRule.ALLEGIANCE_RULE_BEFORE_RECORDS));
        speeds.forEach((name, speed) -> terminal.say(name + ": the slowest round took " + speed.slowestMillis()
                + " ms, of " + speed.millis() + ", with " + speed.rematches() + " rematches."));
        terminal.result(speeds);
        return ExitStatus.SUCCESS;
    }
}
