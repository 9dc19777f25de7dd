package dev.warptable.battle.rules.entry;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.warptable.content.Names;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * An X that names kinds of model: one, a list of which any will do, or all but some. Its value is their keys, joined by
 * commas, after an exclamation mark if they are the exceptions.
 */
final class NameList {
    private static final Pattern SEPARATOR = Pattern.compile("(?i)[,&]| and | or ");
    private static final Pattern ALL_BUT = Pattern.compile(
            "(?i)(?:all models (?:that do not have|without) the |non[- ]|not )(.+?)(?: (?:sub-)?types?| traits?)?");
    private static final String EXCEPT = "!";
    private static final String COMMA = ",";

    private NameList() {}

    /** The value of an argument, or null if it names nothing. */
    static @Nullable String read(String argument) {
        Matcher allBut = ALL_BUT.matcher(argument);
        boolean except = allBut.matches();
        List<String> keys = SEPARATOR
                .splitAsStream(except ? allBut.group(1) : argument)
                .map(Names::key)
                .filter(key -> !key.isEmpty())
                .toList();
        return keys.isEmpty() || keys.contains("x") ? null : (except ? EXCEPT : "") + String.join(COMMA, keys);
    }

    /** Whether an X's value is one of these, and more than a single name. */
    static boolean isCompound(String value) {
        return value.startsWith(EXCEPT) || value.contains(COMMA);
    }

    /** Such a value as a list of {@link ModelFilter}s, as a pack would write it. */
    static JsonNode filters(String value) {
        ArrayNode filters = JsonNodeFactory.instance.arrayNode();
        ArrayNode names = value.startsWith(EXCEPT) ? filters.addObject().putArray("isNot") : filters;
        SEPARATOR.splitAsStream(value.replace(EXCEPT, "")).forEach(names::add);
        return filters;
    }
}
