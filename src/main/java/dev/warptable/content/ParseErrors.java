package dev.warptable.content;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.InputCoercionException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonMappingException.Reference;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.exc.InvalidDefinitionException;
import com.fasterxml.jackson.databind.exc.InvalidNullException;
import com.fasterxml.jackson.databind.exc.InvalidTypeIdException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.PropertyBindingException;
import com.fasterxml.jackson.databind.introspect.AnnotatedClassResolver;
import com.fasterxml.jackson.databind.introspect.BeanPropertyDefinition;
import com.fasterxml.jackson.databind.jsontype.NamedType;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;

/** Turns the parsers' failures into messages that a file's author can act on. */
public final class ParseErrors {
    private static final Set<Class<?>> WHOLE = Set.of(int.class, Integer.class, long.class, Long.class);
    private static final Set<Class<?>> DECIMAL = Set.of(double.class, Double.class, float.class, Float.class);

    private ParseErrors() {}

    /** Returns the error for text that is not well-formed YAML or JSON. */
    public static ContentException ofSyntax(String fileName, IOException failure) {
        if (find(failure, CharacterCodingException.class) != null) {
            return new ContentException(fileName, "this is not UTF-8 text: save it with the UTF-8 encoding");
        }
        MarkedYAMLException yaml = find(failure, MarkedYAMLException.class);
        if (yaml != null) {
            Mark at = yaml.getProblemMark();
            String place = ValueLocations.position(at.getLine() + 1, at.getColumn() + 1);
            // It looks like a space, and YAML trips over it only on a later line.
            String hint = Arrays.stream(at.getBuffer()).anyMatch(c -> c == '\u00a0')
                    ? "; the file has a no-break space, so replace it with a plain one"
                    : "";
            return new ContentException(fileName, place, "this is not valid YAML: " + yaml.getProblem() + hint);
        }
        if (failure instanceof JsonProcessingException json) {
            JsonLocation at = json.getLocation();
            String place =
                    at == null || at.getLineNr() < 1 ? "" : ValueLocations.position(at.getLineNr(), at.getColumnNr());
            return new ContentException(fileName, place, syntax(json));
        }
        return new ContentException(fileName, "the file cannot be read as text");
    }

    private static String syntax(JsonProcessingException failure) {
        if (failure instanceof JsonEOFException) {
            return "the file ends too early";
        }
        if (failure.getOriginalMessage().startsWith("Expected a field name")) {
            return "a field's name must be plain text";
        }
        if (failure instanceof StreamConstraintsException) {
            // Such as "Token count (500001) exceeds the maximum allowed (500000, from `...`)".
            return failure.getOriginalMessage().replaceFirst(", from `.*`", "");
        }
        // Jackson's advice on its own settings is no use to an author.
        return failure.getOriginalMessage()
                .replaceFirst("(?s)(: enable `| \\((for \\w+ starting|start marker|not recognized)).*", "");
    }

    static String ofValue(JsonMappingException failure, ObjectMapper mapper) {
        if (failure instanceof InvalidDefinitionException && failure.getCause() == null) {
            throw new IllegalStateException("a content record is declared wrongly", failure);
        }
        IllegalArgumentException refusal = find(failure, IllegalArgumentException.class);
        if (refusal != null) {
            return Objects.requireNonNullElse(refusal.getMessage(), "this value is not allowed");
        }
        if (find(failure, InputCoercionException.class) != null) {
            return "the number is too large";
        }
        if (failure instanceof PropertyBindingException unknown) {
            Collection<Object> known = Objects.requireNonNullElse(unknown.getKnownPropertyIds(), Set.of());
            return unknown("field", unknown.getPropertyName(), known.stream());
        }
        if (failure instanceof InvalidTypeIdException kind) {
            Stream<String> kinds = kinds(kind.getBaseType().getRawClass(), mapper);
            return kind.getTypeId() == null
                    ? "the kind is missing" + choices(kinds)
                    : unknown("kind", kind.getTypeId(), kinds);
        }
        if (failure instanceof InvalidNullException
                || failure.getOriginalMessage().startsWith("Missing required")) {
            return "a value is required here";
        }
        if (failure instanceof MismatchedInputException mismatch && mismatch.getTargetType() != null) {
            return "expected " + shape(mismatch.getTargetType(), mapper);
        }
        return "this value is not allowed";
    }

    /** Jackson's path ends at a record that refused its values, and the record may know which. */
    static List<Reference> path(JsonMappingException failure) {
        FieldException field = find(failure, FieldException.class);
        return field == null
                ? failure.getPath()
                : Stream.concat(failure.getPath().stream(), field.path().stream())
                        .toList();
    }

    static String unknown(String what, String typed, Stream<?> known) {
        List<String> names = known.map(String::valueOf).toList();
        return "unknown " + what + " '" + typed + "'" + Spelling.hint(typed, names.stream()) + choices(names.stream());
    }

    private static String choices(Stream<?> names) {
        String list = names.map(String::valueOf).sorted().distinct().collect(Collectors.joining(", "));
        return list.isEmpty() ? "" : " (choose from " + list + ")";
    }

    private static String shape(Class<?> type, ObjectMapper mapper) {
        if (WHOLE.contains(type)) {
            return "a whole number";
        } else if (DECIMAL.contains(type)) {
            return "a number";
        } else if (type == boolean.class || type == Boolean.class) {
            return "true or false";
        } else if (type == String.class || type.isEnum() || RecordMapping.isWrittenAsText(type)) {
            return "a single value";
        } else if (Collection.class.isAssignableFrom(type) || type.isArray()) {
            return "a list, such as [a, b]";
        } else if (type.isAnnotationPresent(JsonSubTypes.class)) {
            return "one kind with its fields" + choices(kinds(type, mapper));
        }
        return "fields, such as {name: value}"
                + choices(
                        mapper
                                .getDeserializationConfig()
                                .introspect(mapper.constructType(type))
                                .findProperties()
                                .stream()
                                .filter(BeanPropertyDefinition::hasConstructorParameter)
                                .map(BeanPropertyDefinition::getName));
    }

    private static Stream<String> kinds(Class<?> base, ObjectMapper mapper) {
        var config = mapper.getDeserializationConfig();
        var annotated = AnnotatedClassResolver.resolveWithoutSuperTypes(config, base);
        return mapper.getSubtypeResolver().collectAndResolveSubtypesByTypeId(config, annotated).stream()
                .filter(NamedType::hasName)
                .map(NamedType::getName);
    }

    private static <T extends Throwable> @Nullable T find(Throwable failure, Class<T> type) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (type.isInstance(cause)) {
                return type.cast(cause);
            }
        }
        return null;
    }
}
