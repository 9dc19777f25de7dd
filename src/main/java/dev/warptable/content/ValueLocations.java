package dev.warptable.content;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonMappingException.Reference;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Where each value of a file begins. Jackson only knows where it stopped reading, which for a record that refuses its
 * values is the start of the next one. Building the outline also checks the file's shape against the limits.
 */
final class ValueLocations {
    static final int MAX_DEPTH = 64;
    static final int MAX_VALUES = 200_000;
    private static final Pattern OCTAL = Pattern.compile("[+-]?0\\d+");

    private record Node(int line, int column, Map<String, Node> children) {}

    private final String fileName;
    private final Node root;
    private int values;

    private ValueLocations(String fileName, JsonParser parser) throws IOException {
        this.fileName = fileName;
        JsonToken first = parser.nextToken();
        if (first == null || first == JsonToken.VALUE_NULL) {
            throw new ContentException(fileName, "the file is empty");
        }
        root = scan(parser, parser.currentTokenLocation(), 0);
        for (JsonToken more = parser.nextToken(); more != null; more = parser.nextToken()) {
            if (more != JsonToken.VALUE_NULL) {
                throw refusal(parser, "a second document begins here, and a file holds only one");
            }
        }
    }

    static ValueLocations of(String fileName, JsonParser parser) throws IOException {
        return new ValueLocations(fileName, parser);
    }

    /** Such as {@code line 4, column 5, units[0].name}. A missing value is placed at its parent. */
    String place(List<Reference> path) {
        Node node = root;
        for (Reference step : path) {
            String key = step.getFieldName() == null ? Integer.toString(step.getIndex()) : fold(step.getFieldName());
            node = child(node, key);
        }
        return position(node.line(), node.column()) + (path.isEmpty() ? "" : ", " + path(path));
    }

    static String path(List<Reference> path) {
        var text = new StringBuilder();
        for (Reference step : path) {
            if (step.getFieldName() == null) {
                text.append('[').append(step.getIndex()).append(']');
            } else {
                text.append(text.isEmpty() ? "" : ".").append(step.getFieldName());
            }
        }
        return text.toString();
    }

    static String position(int line, int column) {
        return "line " + line + ", column " + column;
    }

    private static Node child(Node parent, String key) {
        Node child = parent.children().get(key);
        if (child == null && parent.children().size() == 1) {
            // Paths leave out the key that names a polymorphic record's kind.
            child = parent.children().values().iterator().next().children().get(key);
        }
        return child == null ? parent : child;
    }

    private Node scan(JsonParser parser, JsonLocation start, int depth) throws IOException {
        if (depth > MAX_DEPTH) {
            throw refusal(parser, "values are nested deeper than the limit of " + MAX_DEPTH);
        }
        if (++values > MAX_VALUES) {
            throw refusal(parser, "the file has more than the limit of " + MAX_VALUES + " values");
        }
        JsonToken token = parser.currentToken();
        if (token.isScalarValue()) {
            checkScalar(parser);
            return new Node(start.getLineNr(), start.getColumnNr(), Map.of());
        }
        Map<String, Node> children = new HashMap<>();
        while (!parser.nextToken().isStructEnd()) {
            JsonLocation childStart = parser.currentTokenLocation();
            String key = Integer.toString(children.size());
            if (token == JsonToken.START_OBJECT) {
                key = fold(parser.currentName());
                if (children.containsKey(key)) {
                    throw refusal(parser, "'" + parser.currentName() + "' is given twice");
                }
                parser.nextToken();
            }
            children.put(key, scan(parser, childStart, depth + 1));
        }
        return new Node(start.getLineNr(), start.getColumnNr(), children);
    }

    private void checkScalar(JsonParser parser) throws IOException {
        if (parser.currentToken().isNumeric() && OCTAL.matcher(parser.getText()).matches()) {
            throw refusal(parser, "YAML reads " + parser.getText() + " as octal: drop the leading zero, or quote it");
        }
    }

    private ContentException refusal(JsonParser parser, String cause) {
        JsonLocation at = parser.currentTokenLocation();
        return new ContentException(fileName, position(at.getLineNr(), at.getColumnNr()), cause);
    }

    private static String fold(String key) {
        return key.toLowerCase(Locale.ROOT);
    }
}
