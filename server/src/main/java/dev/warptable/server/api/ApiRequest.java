package dev.warptable.server.api;

import com.google.protobuf.ByteString;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Message;
import dev.warptable.engine.RefusedException;
import dev.warptable.proto.ClientMessage;
import dev.warptable.server.input.JsonInput;
import dev.warptable.server.input.MessageShape;
import dev.warptable.server.limits.Limits;
import dev.warptable.server.store.id.Sha256;
import io.netty.handler.codec.http.QueryStringDecoder;
import java.security.SecureRandom;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/**
 * An HTTP request, as far as the API reads it. A header that is absent is empty.
 *
 * @param address the client's, as limits count it
 */
public record ApiRequest(
        String method,
        String uri,
        String authorization,
        String contentType,
        String idempotencyKey,
        ByteString body,
        String address) {
    private static final SecureRandom RANDOM = new SecureRandom();

    /** Without the secrets. */
    @Override
    public String toString() {
        return method + " request";
    }

    /** Parses the body, so it stays off the event loop. */
    ClientMessage message(Route route, Map<String, String> inPath, Limits limits) {
        MessageShape shape = new MessageShape(body.size(), limits);
        route.trail().forEach(shape::field);
        ClientMessage.Builder message = ClientMessage.newBuilder().setRequestId(requestId());
        Message.Builder operation = builderAt(message, route.trail());
        Map<String, List<FieldDescriptor>> settable = route.settable();
        boolean isFile = !route.upload().isEmpty()
                && contentType.toLowerCase(Locale.ROOT).startsWith(route.upload());
        if (isFile) {
            set(message, Objects.requireNonNull(settable.getOrDefault("csv", settable.get("content"))), body);
        } else if (route.hasBody() && !body.isEmpty()) {
            merge(route, operation, shape);
        }
        Map<String, String> parameters = new LinkedHashMap<>();
        query().forEach((name, values) -> {
            if (!route.queryParameters().contains(name)) {
                throw RefusedException.malformed("There is no parameter " + RefusedException.quote(name)
                        + " here. There are: " + route.queryParameters() + ".");
            }
            parameters.put(name, values.get(0));
        });
        parameters.putAll(inPath);
        parameters.forEach((name, text) -> {
            List<FieldDescriptor> trail = Objects.requireNonNull(settable.get(name));
            set(message, trail, value(trail.get(trail.size() - 1), text));
        });
        return message.build();
    }

    private Map<String, List<String>> query() {
        try {
            return new QueryStringDecoder(uri).parameters();
        } catch (IllegalArgumentException e) {
            throw RefusedException.malformed("The query has a % that begins no escape.");
        }
    }

    // A key counts for one method and address, so that reusing it elsewhere by mistake drops nothing.
    private long requestId() {
        long id = idempotencyKey.isEmpty()
                ? RANDOM.nextLong()
                : Sha256.of(ByteString.copyFromUtf8(method + " " + uri + " " + idempotencyKey))
                        .asReadOnlyByteBuffer()
                        .getLong();
        return id >>> 1 | 1;
    }

    private void merge(Route route, Message.Builder into, MessageShape shape) {
        String expected = (route.upload().isEmpty() ? "" : "Send a file as " + route.upload() + ". ")
                + "The body is not the JSON of a " + into.getDescriptorForType().getName();
        if (!body.isValidUtf8()) {
            throw RefusedException.malformed(expected + ": it is not UTF-8.");
        }
        JsonInput.merge(body, into, shape, expected);
    }

    private static Object value(FieldDescriptor field, String text) {
        if (field.getJavaType() == FieldDescriptor.JavaType.STRING) {
            return text;
        }
        boolean flag = field.getJavaType() == FieldDescriptor.JavaType.BOOLEAN;
        if (!text.matches(flag ? "true|false" : "\\d{1,9}")) {
            throw RefusedException.malformed(field.getJsonName() + " must be "
                    + (flag ? "true or false" : "a whole number") + ", not " + RefusedException.quote(text) + ".");
        }
        return flag ? Boolean.valueOf(text) : Integer.valueOf(text);
    }

    private static void set(Message.Builder message, List<FieldDescriptor> trail, Object value) {
        builderAt(message, trail.subList(0, trail.size() - 1)).setField(trail.get(trail.size() - 1), value);
    }

    private static Message.Builder builderAt(Message.Builder message, List<FieldDescriptor> trail) {
        Message.Builder at = message;
        for (FieldDescriptor field : trail) {
            at = at.getFieldBuilder(field);
        }
        return at;
    }
}
