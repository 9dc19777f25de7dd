package dev.warptable.content;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.dataformat.yaml.YAMLParser;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.reader.UnicodeReader;

/**
 * Reads YAML and JSON into records, strictly.
 *
 * <p>An omitted list, set or map is empty, an omitted primitive is 0 or false, a {@code @Nullable} component is
 * optional, and any other is required. A record refuses a value by throwing {@link IllegalArgumentException} in its
 * author's words. Every failure is a {@link ContentException}.
 */
public final class Packs {
    public static final int MAX_BYTES = 2 << 20;

    /** The most that any file a player brings may measure. In base64 it still fits one frame. */
    public static final int MAX_UPLOAD_BYTES = 5 << 20;

    private static final ObjectMapper MAPPER = RecordMapping.mapper();
    private static final JsonFactory YAML = new AnchoredYaml()
            .enable(YAMLParser.Feature.PARSE_BOOLEAN_LIKE_WORDS_AS_STRINGS)
            .enable(YAMLParser.Feature.EMPTY_STRING_AS_NULL);

    private Packs() {}

    /** Reads JSON if the name ends in {@code .json}, and YAML otherwise. */
    public static <T> T read(String fileName, byte[] bytes, Class<T> type) {
        return read(fileName, bytes, type, Function.identity());
    }

    /**
     * Reads a file and then applies {@code link}, which checks it against other content and may throw a
     * {@link FieldException}.
     */
    public static <T, R> R read(String fileName, byte[] bytes, Class<T> type, Function<T, R> link) {
        requireSize(fileName, bytes.length, MAX_BYTES);
        try (JsonParser scan = parser(fileName, bytes);
                JsonParser values = parser(fileName, bytes)) {
            ValueLocations locations = ValueLocations.of(fileName, scan);
            try {
                return link.apply(MAPPER.readValue(values, type));
            } catch (JsonMappingException e) {
                throw new ContentException(
                        fileName, locations.place(ParseErrors.path(e)), ParseErrors.ofValue(e, MAPPER));
            } catch (FieldException e) {
                throw new ContentException(fileName, locations.place(e.path()), String.valueOf(e.getMessage()));
            }
        } catch (IOException e) {
            throw ParseErrors.ofSyntax(fileName, e);
        }
    }

    public static void requireSize(String fileName, int bytes, int most) {
        if (bytes > most) {
            throw new ContentException(fileName, "the file is larger than the limit of " + (most >> 20) + " MiB");
        }
    }

    /** YAML for people to edit, which {@link #read} turns back into the same content. */
    public static byte[] write(Object content) {
        DumperOptions layout = new DumperOptions();
        layout.setSplitLines(false);
        return new Yaml(layout)
                .dump(withoutEmptyLists(MAPPER.convertValue(content, Object.class)))
                .getBytes(StandardCharsets.UTF_8);
    }

    private static Object withoutEmptyLists(Object value) {
        if (value instanceof Map<?, ?> fields) {
            fields.values().removeIf(List.of()::equals);
            fields.values().forEach(Packs::withoutEmptyLists);
        } else if (value instanceof List<?> items) {
            items.forEach(Packs::withoutEmptyLists);
        }
        return value;
    }

    /** Reads JSON that came in no file, so an error names only the field. */
    public static <T> T convert(String name, JsonNode json, Class<T> type) {
        try {
            return MAPPER.treeToValue(json, type);
        } catch (JsonMappingException e) {
            throw new ContentException(name, ValueLocations.path(e.getPath()), ParseErrors.ofValue(e, MAPPER));
        } catch (IOException e) {
            throw ParseErrors.ofSyntax(name, e);
        }
    }

    /** Reads a tree or a map that is part of a record. A mistake is a {@link FieldException}, with its path in the part. */
    public static <T> T field(Object part, Class<T> type) {
        try {
            return MAPPER.treeToValue(part instanceof JsonNode tree ? tree : MAPPER.valueToTree(part), type);
        } catch (JsonMappingException e) {
            throw new FieldException(ParseErrors.ofValue(e, MAPPER), ParseErrors.path(e));
        } catch (JsonProcessingException e) {
            throw new FieldException(e.getOriginalMessage());
        }
    }

    /** Reads a resource of the jar, named as for {@link Class#getResourceAsStream}. */
    public static <T> T bundled(Class<?> owner, String resource, Class<T> type) {
        try (InputStream in = owner.getResourceAsStream(resource)) {
            if (in == null) {
                throw new ContentException(resource, "there is no such bundled file");
            }
            return read(resource, in.readAllBytes(), type);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The content as {@link #pin} would write it. */
    public static JsonNode tree(Object content) {
        return MAPPER.valueToTree(content);
    }

    /** Compact JSON that is the same for equal content: sets and maps are written sorted, whatever their order. */
    public static byte[] pin(Object content) {
        try {
            return MAPPER.writeValueAsBytes(content);
        } catch (JsonProcessingException e) {
            throw new IllegalArgumentException("cannot pin " + content.getClass(), e);
        }
    }

    /** The content that {@link #pin} was given. No size limit applies: what was stored must open. */
    public static <T> T unpin(byte[] pinned, Class<T> type) {
        try {
            return MAPPER.readValue(pinned, type);
        } catch (JsonMappingException e) {
            throw new ContentException(
                    "stored content", ValueLocations.path(e.getPath()), ParseErrors.ofValue(e, MAPPER));
        } catch (IOException e) {
            throw ParseErrors.ofSyntax("stored content", e);
        }
    }

    private static JsonParser parser(String fileName, byte[] bytes) throws IOException {
        JsonFactory format = fileName.toLowerCase(Locale.ROOT).endsWith(".json") ? MAPPER.getFactory() : YAML;
        return format.createParser(new UnicodeReader(new ByteArrayInputStream(bytes)));
    }
}
