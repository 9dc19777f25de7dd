package dev.warptable.cli.command;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.warptable.cli.output.BadInputException;
import dev.warptable.cli.output.ExitStatus;
import dev.warptable.cli.output.Failures;
import dev.warptable.cli.output.Terminal;
import dev.warptable.content.ContentException;
import dev.warptable.engine.Ruleset;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;

@Command(
        name = "resolve",
        description = "Rule on dice, or give exact odds: a JSON situation a line in, an answer a line out.",
        footer = {
            "",
            "Example:",
            "  {\"ruleset\":\"battle\",\"check\":\"blessing\",\"focusWillpower\":9,\"dice\":[3,3]}"
        })
public final class ResolveCommand implements Callable<Integer> {
    private static final int MAX_LINE = 65_536;
    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private final Terminal terminal;
    private final InputStream in;

    public ResolveCommand(Terminal terminal, InputStream in) {
        this.terminal = terminal;
        this.in = in;
    }

    @Override
    public Integer call() throws IOException {
        List<Ruleset> rulesets = Ruleset.installed();
        JsonMapper json = JsonMapper.builder()
                .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                .build();
        Reader reader = new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_8));
        int status = ExitStatus.SUCCESS;
        for (String line = nextLine(reader); line != null && !terminal.isClosed(); line = nextLine(reader)) {
            if (line.isBlank()) {
                continue;
            }
            try {
                JsonNode situation = parse(json, line);
                terminal.jsonLine(rulesetOf(situation, rulesets).resolve(situation));
            } catch (BadInputException | ContentException e) {
                terminal.jsonLine(Map.of("error", Failures.describe(e)));
                status = ExitStatus.BAD_INPUT;
            }
        }
        return status;
    }

    /** Keeps just enough of an endless line to know that it is too long. */
    private static @Nullable String nextLine(Reader reader) throws IOException {
        StringBuilder line = new StringBuilder();
        int next = reader.read();
        if (next < 0) {
            return null;
        }
        for (; next >= 0 && next != '\n' && next != '\r'; next = reader.read()) {
            if (line.length() <= MAX_LINE && !(line.isEmpty() && next == BYTE_ORDER_MARK)) {
                line.append((char) next);
            }
        }
        return line.toString();
    }

    private static JsonNode parse(JsonMapper json, String line) {
        if (line.length() > MAX_LINE) {
            throw new BadInputException("The line is longer than the limit of " + MAX_LINE + " characters.");
        }
        if (line.indexOf(0) >= 0) {
            throw new BadInputException("The line is not UTF-8 text. If the file is UTF-16, save it as UTF-8.");
        }
        try {
            return json.readTree(line);
        } catch (MismatchedInputException e) {
            throw new BadInputException("Something follows the situation. Put one JSON object on each line.");
        } catch (JsonProcessingException e) {
            // The parser's message goes on to name its own settings and sources.
            String cause = e.getOriginalMessage().split(": | \\(start marker", 2)[0];
            String place = e.getLocation() == null
                    ? ""
                    : " at column " + e.getLocation().getColumnNr();
            throw new BadInputException("Not one JSON object on one line" + place + ": " + cause);
        }
    }

    private static Ruleset rulesetOf(JsonNode situation, List<Ruleset> rulesets) {
        if (!situation.isObject()) {
            throw new BadInputException("A situation is a JSON object, such as {\"ruleset\":\"battle\", ...}.");
        }
        String id = situation.path("ruleset").asText();
        return rulesets.stream()
                .filter(ruleset -> ruleset.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new BadInputException("\"ruleset\" must be one of: "
                        + rulesets.stream().map(Ruleset::id).collect(Collectors.joining(", ")) + "."));
    }
}
