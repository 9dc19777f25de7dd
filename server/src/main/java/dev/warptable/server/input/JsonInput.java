package dev.warptable.server.input;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.google.protobuf.ByteString;
import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Message;
import com.google.protobuf.util.JsonFormat;
import dev.warptable.engine.RefusedException;
import dev.warptable.proto.ClientMessage;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Reads clients' JSON into messages. Protobuf's reader builds a whole tree first, keeps the last of two equal keys and
 * ignores what follows the first value, so the text is streamed through a check before it gets there.
 */
public final class JsonInput {
    /** One wide character in a file would have protobuf's reader hold all of it at twice the size, several times. */
    private static final class AsciiOnly extends Writer {
        @Override
        public void write(char[] text, int from, int count) throws IOException {
            for (int index = from; index < from + count; index++) {
                if (text[index] > Byte.MAX_VALUE) {
                    throw new IOException("a file's content must be base64");
                }
            }
        }

        @Override
        public void flush() {}

        @Override
        public void close() {}
    }

    private static final JsonFormat.Parser PARSER = JsonFormat.parser();
    private static final JsonFactory TOKENS = JsonFactory.builder()
            // The table of names outlives the message, and clients would choose what is in it.
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .build();
    private static final ByteString BYTE_ORDER_MARK = ByteString.copyFromUtf8("\uFEFF");
    private static final Map<Descriptor, Map<String, FieldDescriptor>> FIELDS = new ConcurrentHashMap<>();
    private static final int LONGEST_CAUSE = 200;
    private static final int READER_BUFFER_BYTES = 8192;

    private JsonInput() {}

    /**
     * Throws a {@link RefusedException} unless the bytes are one such message, of that shape.
     *
     * @param json valid UTF-8
     * @param expected begins the refusal of malformed text
     */
    public static void merge(ByteString json, Message.Builder into, MessageShape shape, String expected) {
        try (JsonParser tokens = TOKENS.createParser(reader(json))) {
            if (tokens.nextToken() != JsonToken.START_OBJECT) {
                throw new JsonParseException(tokens, "it is not an object");
            }
            checkObject(tokens, into.getDescriptorForType(), shape);
            if (tokens.nextToken() != null) {
                throw new JsonParseException(tokens, "more follows the end of the object");
            }
            shape.end();
            PARSER.merge(reader(json), into);
        } catch (StreamConstraintsException e) {
            throw MessageShape.limit("A key or a number in the message is too long.");
        } catch (IOException e) {
            throw RefusedException.malformed(expected + ": " + cause(e) + ".");
        }
    }

    /** Zero unless it comes before any fault. The bytes may be only the start of a message. */
    public static long requestId(ByteString json) {
        try (JsonParser tokens = TOKENS.createParser(reader(json))) {
            tokens.nextToken();
            for (String name = tokens.nextFieldName(); name != null; name = tokens.nextFieldName()) {
                FieldDescriptor field = fields(ClientMessage.getDescriptor()).get(name);
                tokens.nextToken();
                if (field != null && field.getNumber() == ClientMessage.REQUEST_ID_FIELD_NUMBER) {
                    long id = Long.parseUnsignedLong(tokens.getText());
                    // This fails if the bytes end in the middle of the number.
                    tokens.nextToken();
                    return id;
                }
                tokens.skipChildren();
            }
            return 0;
        } catch (IOException | NumberFormatException e) {
            return 0;
        }
    }

    private static Reader reader(ByteString json) {
        ByteString text = json.startsWith(BYTE_ORDER_MARK) ? json.substring(BYTE_ORDER_MARK.size()) : json;
        return text.size() < READER_BUFFER_BYTES
                ? new StringReader(text.toStringUtf8())
                : new InputStreamReader(text.newInput(), StandardCharsets.UTF_8);
    }

    /** @param type null for a map, or for an object that protobuf's reader is going to refuse */
    private static void checkObject(JsonParser tokens, @Nullable Descriptor type, MessageShape shape)
            throws IOException {
        Map<String, FieldDescriptor> known = type == null ? Map.of() : fields(type);
        Set<String> seen = new HashSet<>();
        for (String name = tokens.nextFieldName(); name != null; name = tokens.nextFieldName()) {
            shape.text(name.length());
            FieldDescriptor field = known.get(name);
            if (!seen.add(field == null ? name : field.getName())) {
                throw new JsonParseException(tokens, RefusedException.quote(name) + " is given twice");
            }
            if (tokens.nextToken() != JsonToken.VALUE_NULL && field != null) {
                shape.field(field);
            }
            checkValue(tokens, field, shape);
        }
    }

    private static void checkValue(JsonParser tokens, @Nullable FieldDescriptor field, MessageShape shape)
            throws IOException {
        shape.values(1);
        MessageShape.depth(tokens.getParsingContext().getNestingDepth());
        if (tokens.hasToken(JsonToken.START_OBJECT)) {
            checkObject(tokens, field == null || field.isMapField() ? null : MessageShape.typeOf(field), shape);
        } else if (tokens.hasToken(JsonToken.START_ARRAY)) {
            while (tokens.nextToken() != JsonToken.END_ARRAY) {
                checkValue(tokens, field, shape);
            }
        } else if (field != null && field.getType() == FieldDescriptor.Type.BYTES) {
            tokens.getText(new AsciiOnly());
        } else {
            shape.text(tokens.getTextLength());
        }
    }

    /** By both of their spellings. */
    private static Map<String, FieldDescriptor> fields(Descriptor type) {
        return FIELDS.computeIfAbsent(type, first -> {
            Map<String, FieldDescriptor> byName = new HashMap<>();
            for (FieldDescriptor field : type.getFields()) {
                byName.put(field.getName(), field);
                byName.put(field.getJsonName(), field);
            }
            return byName;
        });
    }

    /** One short line. */
    private static String cause(IOException e) {
        String whole = Objects.requireNonNullElse(
                e instanceof JsonProcessingException json ? json.getOriginalMessage() : e.getMessage(),
                "a value is of the wrong kind");
        return whole.substring(0, Math.min(whole.length(), LONGEST_CAUSE))
                .replaceAll(
                        "(com\\.google|java)\\.[\\w.]+: |(?s)(\\R| \\(start marker| \\(for \\w+ starting).*|\\.$", "");
    }
}
