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
import java.util.Locale;

/** Reads enum values and keys by {@link Names#key}, so {@code feel no pain} is {@code FEEL_NO_PAIN}. */
final class EnumSpelling extends BeanDeserializerModifier {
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
        var constants = (Enum<?>[]) type.getRawClass().getEnumConstants();
        Enum<?> named = Names.constant(constants, text);
        if (named != null) {
            return named;
        }
        throw new IllegalArgumentException("unknown value '" + text + "'"
                + Causes.choices(Arrays.stream(constants)
                        .map(constant ->
                                constant.name().toLowerCase(Locale.ROOT).replace('_', ' '))));
    }
}
