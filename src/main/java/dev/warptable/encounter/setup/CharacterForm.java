package dev.warptable.encounter.setup;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.protobuf.ByteString;
import dev.warptable.content.ContentException;
import dev.warptable.content.Packs;
import dev.warptable.proto.Document;
import dev.warptable.proto.Form;
import dev.warptable.proto.FormField;
import dev.warptable.proto.FormProblem;
import dev.warptable.proto.OpenForm;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A ruleset's character file as a form. It has no checks of its own: to find the fields at fault, it copies the values
 * one by one onto a blank character, and keeps those that the ruleset's reader takes.
 *
 * @param blank the JSON of a character that can be played
 * @param read reads and checks a file as a player's, or throws a {@link ContentException}
 */
public record CharacterForm<T>(
        List<FormField.Builder> fields, String blank, FileSource<T> source, Function<Document, T> read) {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final String FILE = "form.json";
    private static final Pattern IN_ROW = Pattern.compile("\\[\\d+]\\.(\\w+)");
    // Each is a reading of the whole character.
    private static final int MAX_PARTS = 300;
    private static final int MAX_CHARACTERS = 64_000;

    private record Part(String path, Consumer<ObjectNode> copy) {}

    public Form open(OpenForm asked) {
        ObjectNode values = parse(
                switch (asked.getSourceCase()) {
                    case DOCUMENT ->
                        new String(
                                Packs.pin(source.brought(asked.getDocument(), 0, unchecked -> {})),
                                StandardCharsets.UTF_8);
                    case VALUES -> asked.getValues();
                    case SOURCE_NOT_SET -> blank;
                });
        Form.Builder form = Form.newBuilder().setValues(values.toString());
        fields.forEach(field -> form.addFields(field.clone()));
        try {
            T character = read.apply(document(values));
            return form.setFile(CharacterExport.of(source.titleOf(character), character))
                    .build();
        } catch (ContentException refused) {
            Map<String, String> problems = locate(values);
            if (problems.isEmpty()) {
                problems.put("", refused.reason());
            }
            problems.forEach((path, text) ->
                    form.addProblems(FormProblem.newBuilder().setPath(path).setText(text)));
            return form.build();
        }
    }

    private Map<String, String> locate(ObjectNode values) {
        ObjectNode sound = parse(blank);
        List<Part> left = parts(values, sound);
        Map<String, String> problems = new LinkedHashMap<>();
        // Twice, since a value may need one that comes later, as a psy rating needs a class.
        for (int pass = 0; pass < 2 && left.size() <= MAX_PARTS; pass++) {
            problems.clear();
            List<Part> refused = new ArrayList<>();
            for (Part part : left) {
                ObjectNode tried = sound.deepCopy();
                part.copy().accept(tried);
                ContentException problem = problemOf(tried);
                if (problem == null) {
                    sound = tried;
                } else {
                    refused.add(part);
                    Matcher inRow = IN_ROW.matcher(problem.place());
                    problems.put(part.path() + (inRow.find() ? "/" + inRow.group(1) : ""), problem.reason());
                }
            }
            left = refused;
        }
        return problems;
    }

    private static List<Part> parts(ObjectNode values, ObjectNode blank) {
        List<Part> parts = new ArrayList<>();
        for (String key : keys(values, blank)) {
            JsonNode value = values.path(key);
            if (value.isArray()) {
                for (int i = 0; i < value.size(); i++) {
                    JsonNode item = value.get(i);
                    parts.add(new Part(key + "/" + i, tried -> append(tried, key, item)));
                }
            } else if (value.isObject() && (!blank.has(key) || blank.get(key).isObject())) {
                for (String member : keys(value, blank.path(key))) {
                    parts.add(
                            new Part(key + "/" + member, tried -> copy(value, member, tried.withObjectProperty(key))));
                }
            } else {
                parts.add(new Part(key, tried -> copy(values, key, tried)));
            }
        }
        return parts;
    }

    private static void append(ObjectNode tried, String key, JsonNode item) {
        (tried.path(key).isArray() ? tried.withArrayProperty(key) : tried.putArray(key)).add(item);
    }

    private static void copy(JsonNode from, String key, ObjectNode to) {
        if (from.hasNonNull(key)) {
            to.set(key, from.get(key));
        } else {
            to.remove(key);
        }
    }

    private static List<String> keys(JsonNode first, JsonNode second) {
        return List.of(first, second).stream()
                .flatMap(JsonNode::propertyStream)
                .map(Map.Entry::getKey)
                .distinct()
                .toList();
    }

    private @Nullable ContentException problemOf(ObjectNode values) {
        try {
            var unused = read.apply(document(values));
            return null;
        } catch (ContentException refused) {
            return refused;
        }
    }

    private static Document document(ObjectNode values) {
        return Document.newBuilder()
                .setName(FILE)
                .setContent(ByteString.copyFromUtf8(values.toString()))
                .build();
    }

    private static ObjectNode parse(String json) {
        if (json.length() > MAX_CHARACTERS) {
            throw new ContentException(
                    FILE, "a form's values are longer than the limit of " + MAX_CHARACTERS + " characters");
        }
        try {
            if (JSON.readTree(json) instanceof ObjectNode object) {
                return object;
            }
        } catch (IOException e) {
            // Refused below, like any other text that is no object.
        }
        throw new ContentException(FILE, "a form's values are a JSON object");
    }
}
