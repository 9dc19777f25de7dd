package dev.warptable.content;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.KeyDeserializer;
import com.fasterxml.jackson.databind.deser.BeanDeserializerModifier;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** Reads enum values and keys by {@link Names#key}, so {@code feel no pain} is {@code FEEL_NO_PAIN}. */
final class EnumSpelling extends BeanDeserializerModifier {
    // What protobuf adds to every enum.
    private static final Pattern PLACEHOLDER = Pattern.compile("UNRECOGNIZED|.*_UNSPECIFIED");

    @Override
    public JsonDeserializer<?> modifyEnumDeserializer(
            DeserializationConfig config, JavaType type, BeanDescription bean, JsonDeserializer<?> standard) {
        return new JsonDeserializer<Object>() {
            @Override
            public Object deserialize(JsonParser parser, DeserializationContext context) throws IOException {
                return parser.currentToken().isScalarValue()
                        ? constant(type, parser.getText())
                        : context.handleUnexpectedToken(type, parser);
            }
        };
    }

    @Override
    public KeyDeserializer modifyKeyDeserializer(
            DeserializationConfig config, JavaType type, KeyDeserializer standard) {
        if (!type.isEnumType()) {
            return standard;
        }
        return new KeyDeserializer() {
            @Override
            public Object deserializeKey(String key, DeserializationContext context) {
                return constant(type, key);
            }
        };
    }

    private static Object constant(JavaType type, String text) {
        List<Enum<?>> constants = Arrays.stream((Enum<?>[]) type.getRawClass().getEnumConstants())
                .filter(constant -> !PLACEHOLDER.matcher(constant.name()).matches())
                .toList();
        for (Enum<?> constant : constants) {
            if (Names.same(constant.name(), text) || Names.same(Names.of(constant), text)) {
                return constant;
            }
        }
        throw new IllegalArgumentException(
                ParseErrors.unknown("value", text, constants.stream().map(Names::of)));
    }
}
