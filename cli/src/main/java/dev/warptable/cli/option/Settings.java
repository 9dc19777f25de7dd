package dev.warptable.cli.option;

import com.fasterxml.jackson.databind.JsonNode;
import dev.warptable.cli.output.BadInputException;
import dev.warptable.cli.output.Failures;
import dev.warptable.content.FieldException;
import dev.warptable.content.Names;
import dev.warptable.content.Packs;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;

/** Gives each option of {@code serve} that has no flag its value from the environment, or else from the settings file. */
public final class Settings {
    private static final String PREFIX = "WARPTABLE_";
    private static final Set<String> NOT_SETTINGS = Set.of("config", "help", "version", "json");
    private static final Map<String, String> SWITCHES =
            Map.of("yes", "true", "on", "true", "1", "true", "no", "false", "off", "false", "0", "false");

    private final CommandLine serve;
    private final Map<String, OptionSpec> byKey = new HashMap<>();
    private final Map<String, Object> values = new HashMap<>();

    /** Each setting is converted and checked by parsing it as a flag of this spare command. */
    public Settings(Object spareCommand) {
        serve = new CommandLine(spareCommand)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false);
        for (OptionSpec option : serve.getCommandSpec().options()) {
            byKey.put(Names.key(option.longestName()), option);
        }
        byKey.keySet().removeAll(NOT_SETTINGS);
    }

    public static String variable(String option) {
        return PREFIX + option.substring(2).replace('-', '_').toUpperCase(Locale.ROOT);
    }

    /** Paths in it start from its folder. */
    public void read(File file) {
        try (InputStream in = new FileInputStream(file)) {
            byte[] bytes = in.readNBytes(Packs.MAX_BYTES + 1);
            // Every line may be commented out, which in a pack would be a mistake.
            if (!new String(bytes, StandardCharsets.UTF_8)
                    .lines()
                    .allMatch(line -> line.matches("[\\s\\uFEFF]*(#.*|---)?"))) {
                Packs.read(file.toString(), bytes, JsonNode.class, tree -> read(tree, file));
            }
        } catch (IOException e) {
            throw new BadInputException("Cannot read " + e.getMessage());
        }
    }

    private JsonNode read(JsonNode tree, File file) {
        if (!tree.isObject()) {
            throw new FieldException("settings are lines such as 'http-port: 8080'");
        }

        for (var setting : tree.properties()) {
            try {
                OptionSpec option = byKey.get(Names.key(setting.getKey()));
                if (option == null) {
                    throw new IllegalArgumentException("there is no such setting; see serve --help");
                }
                boolean isPath = option.type() == Path.class || option.type() == File.class;
                put(
                        option,
                        words(setting.getValue()).stream()
                                .map(word -> isPath
                                        ? file.toPath().resolveSibling(word).toString()
                                        : word)
                                .toList());
            } catch (IllegalArgumentException e) {
                throw new FieldException(Failures.describe(e), setting.getKey());
            }
        }
        return tree;
    }

    private static List<String> words(JsonNode value) {
        if (value.isObject()) {
            return value.propertyStream()
                    .map(pair -> pair.getKey() + "=" + pair.getValue().asText())
                    .toList();
        }
        Stream<JsonNode> items = value.isArray() ? value.valueStream() : Stream.of(value);
        return items.filter(item -> !item.isNull()).map(JsonNode::asText).toList();
    }

    /** Returns the variables that look like settings and are none. */
    public List<String> read(Map<String, String> environment) {
        Set<String> unknown = new TreeSet<>(environment.keySet());
        for (OptionSpec option : byKey.values()) {
            String name = variable(option.longestName());
            String text = environment.getOrDefault(name, "").strip();
            unknown.remove(name);
            try {
                if (!text.isEmpty()) {
                    put(option, option.isMultiValue() ? List.of(text.split("\\s*,\\s*")) : List.of(text));
                }
            } catch (IllegalArgumentException e) {
                throw new BadInputException(name + ": " + e.getMessage());
            }
        }
        unknown.removeAll(Set.of(variable("--config"), ServerOptions.TOKEN_VARIABLE));
        return unknown.stream().filter(name -> name.startsWith(PREFIX)).toList();
    }

    private void put(OptionSpec option, List<String> words) {
        if (words.isEmpty()) {
            return;
        }
        if (words.size() > 1 && !option.isMultiValue()) {
            throw new IllegalArgumentException("it takes one value");
        }
        try {
            serve.parseArgs(words.stream()
                    .map(word -> option.type() == boolean.class
                            ? SWITCHES.getOrDefault(word.toLowerCase(Locale.ROOT), word)
                            : word)
                    .map(word -> option.longestName() + "=" + word)
                    .toArray(String[]::new));
        } catch (ParameterException e) {
            throw new IllegalArgumentException(
                    String.valueOf(e.getMessage()).replaceFirst("^Invalid value for option '.*?'( \\(.*?\\))?: ", ""),
                    e);
        }
        values.put(option.longestName(), option.getValue());
    }

    /** To whichever of those options the command has. */
    public void applyTo(CommandSpec command) {
        values.forEach((name, value) -> {
            OptionSpec option = command.findOption(name);
            if (option != null && !command.commandLine().getParseResult().hasMatchedOption(option)) {
                option.setValue(value);
            }
        });
    }
}
