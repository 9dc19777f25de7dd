package dev.warptable.content;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.Executable;
import java.lang.reflect.Parameter;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Derives a JSON Schema from content records, by the contract that {@link Packs} states. */
public final class Schemas {
    private final ObjectNode definitions = object();
    private final Map<Class<?>, ObjectNode> given;

    private Schemas(Map<Class<?>, ObjectNode> given) {
        this.given = given;
    }

    /** Types whose declarations say too little have their schemas {@code given}. */
    public static ObjectNode of(String title, Class<?> root, Map<Class<?>, ObjectNode> given) {
        Schemas schemas = new Schemas(given);
        ObjectNode schema = object().put("$schema", "http://json-schema.org/draft-07/schema#")
                .put("title", title);
        schema.setAll(schemas.define(root));
        return schema.set("definitions", schemas.definitions);
    }

    public static ObjectNode object() {
        return JsonNodeFactory.instance.objectNode();
    }

    /** YAML reads {@code 24} and {@code +1} as numbers, and the loader takes their text. */
    public static ObjectNode text() {
        ObjectNode text = object();
        text.putArray("type").add("string").add("number");
        return text;
    }

    private ObjectNode of(Type type) {
        if (type instanceof ParameterizedType list) {
            return object().put("type", "array").set("items", of(list.getActualTypeArguments()[0]));
        } else if (type == String.class) {
            return text();
        } else if (type == int.class || type == Integer.class) {
            return object().put("type", "integer");
        } else if (type == Double.class) {
            return object().put("type", "number");
        } else if (type == boolean.class) {
            return object().put("type", "boolean");
        }
        Class<?> named = (Class<?>) type;
        String name = named.getName().replaceFirst(".*\\.", "").replace('$', '.');
        if (!definitions.has(name)) {
            definitions.set(name, given.containsKey(named) ? given.get(named) : define(named));
        }
        return object().put("$ref", "#/definitions/" + name);
    }

    private ObjectNode define(Class<?> type) {
        if (type.isEnum()) {
            return words(type);
        } else if (type.isAnnotationPresent(JsonSubTypes.class)) {
            return kinds(type);
        }
        Executable creator = Stream.<Executable>concat(
                        Arrays.stream(type.getDeclaredMethods()), Arrays.stream(type.getDeclaredConstructors()))
                .filter(each -> each.isAnnotationPresent(JsonCreator.class))
                .findFirst()
                .orElse(null);
        if (creator != null && creator.getParameterCount() == 1) {
            return of(creator.getGenericParameterTypes()[0]);
        }
        ObjectNode fields = object().put("type", "object").put("additionalProperties", false);
        if (creator == null) {
            for (RecordComponent field : type.getRecordComponents()) {
                JsonProperty renamed = field.getAccessor().getAnnotation(JsonProperty.class);
                add(
                        fields,
                        renamed == null ? field.getName() : renamed.value(),
                        field.getAnnotatedType(),
                        field.getAccessor().isAnnotationPresent(JsonFormat.class));
            }
        } else {
            for (Parameter field : creator.getParameters()) {
                add(fields, field.getAnnotation(JsonProperty.class).value(), field.getAnnotatedType(), false);
            }
        }
        return fields;
    }

    private void add(ObjectNode fields, String name, AnnotatedType declared, boolean oneOrMany) {
        ObjectNode value = of(declared.getType());
        if (oneOrMany) {
            ObjectNode either = object();
            either.putArray("anyOf").add(value.get("items")).add(value);
            value = either;
        }
        fields.withObjectProperty("properties").set(name, value);
        if (declared.getType() instanceof Class<?> plain
                && !plain.isPrimitive()
                && !declared.isAnnotationPresent(Nullable.class)) {
            fields.withArrayProperty("required").add(name);
        }
    }

    private ObjectNode kinds(Class<?> type) {
        String key = type.getAnnotation(JsonTypeInfo.class).property();
        ObjectNode schema = object();
        for (JsonSubTypes.Type kind : type.getAnnotation(JsonSubTypes.class).value()) {
            ObjectNode fields = define(kind.value());
            fields.withObjectProperty("properties").putObject(key).put("const", kind.name());
            fields.withArrayProperty("required").add(key);
            schema.withArrayProperty("oneOf").add(fields);
        }
        return schema;
    }

    /** The list is for completion, and the pattern admits the other spellings that the loader does. */
    private static ObjectNode words(Class<?> type) {
        List<String> words = Arrays.stream((Enum<?>[]) type.getEnumConstants())
                .map(Names::of)
                .filter(word -> !word.equals("unspecified") && !word.equals("unrecognized"))
                .toList();
        ObjectNode schema = object();
        ArrayNode either = schema.putArray("anyOf");
        words.forEach(either.addObject().putArray("enum")::add);
        either.addObject()
                .put("type", "string")
                .put("pattern", words.stream().map(Schemas::anyCase).collect(Collectors.joining("|", "^(", ")$")));
        return schema;
    }

    private static String anyCase(String word) {
        return word.chars()
                .mapToObj(Character::toString)
                .map(letter -> letter.equals(" ") ? "[ _-]?" : "[" + letter + letter.toUpperCase(Locale.ROOT) + "]")
                .collect(Collectors.joining());
    }
}
