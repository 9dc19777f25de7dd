package dev.warptable.battle.rules.entry;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.warptable.content.FieldException;
import dev.warptable.content.Packs;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A {@link Clause} as a pack writes it, in which {@code X}, {@code -X} and {@code (X)} stand for the rule's argument. */
public record ClauseTemplate(@JsonValue JsonNode written) {
    private static final Pattern BARE_X = Pattern.compile("[+-]?[Xx]");
    private static final Pattern FACE = Pattern.compile("[1-6]\\+");

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public ClauseTemplate {}

    /**
     * Fills in X, or throws a {@link FieldException} with a path in the clause.
     *
     * @param value what a bare X stands for, or null if the rule takes none
     * @param argument what stands between the rule's brackets
     */
    public Clause bind(@Nullable String value, String argument) {
        return Packs.field(filled(written, value, argument), Clause.class);
    }

    private static JsonNode filled(JsonNode node, @Nullable String value, String argument) {
        if (node.isObject()) {
            ObjectNode fields = JsonNodeFactory.instance.objectNode();
            node.properties().forEach(field -> fields.set(field.getKey(), filled(field.getValue(), value, argument)));
            return fields;
        } else if (node.isArray()) {
            ArrayNode items = JsonNodeFactory.instance.arrayNode();
            for (JsonNode item : node) {
                JsonNode filled = filled(item, value, argument);
                if (item.isTextual() && filled.isArray()) {
                    filled.forEach(items::add);
                } else {
                    items.add(filled);
                }
            }
            return items;
        } else if (value != null && NameList.isCompound(value) && "X".equalsIgnoreCase(node.textValue())) {
            return NameList.filters(value);
        }
        return node.isTextual() ? TextNode.valueOf(filled(node.textValue(), value, argument)) : node;
    }

    private static String filled(String text, @Nullable String value, String argument) {
        boolean bare = BARE_X.matcher(text).matches();
        if (!bare && !text.contains("(X)")) {
            return FACE.matcher(text).matches() ? text.substring(0, 1) : text;
        } else if (value == null) {
            throw new FieldException("the rule uses X, so it needs an x that says what kind of value X is");
        }
        return bare ? text.substring(0, text.length() - 1) + value : text.replace("(X)", "(" + argument + ")");
    }
}
