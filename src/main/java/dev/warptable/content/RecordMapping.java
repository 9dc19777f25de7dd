package dev.warptable.content;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationConfig;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.cfg.CoercionAction;
import com.fasterxml.jackson.databind.cfg.CoercionInputShape;
import com.fasterxml.jackson.databind.deser.BeanDeserializerBuilder;
import com.fasterxml.jackson.databind.deser.BeanDeserializerModifier;
import com.fasterxml.jackson.databind.deser.DeserializationProblemHandler;
import com.fasterxml.jackson.databind.deser.ValueInstantiator;
import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.AnnotatedMember;
import com.fasterxml.jackson.databind.introspect.AnnotatedParameter;
import com.fasterxml.jackson.databind.introspect.JacksonAnnotationIntrospector;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.BeanPropertyWriter;
import com.fasterxml.jackson.databind.ser.BeanSerializerModifier;
import com.fasterxml.jackson.databind.type.LogicalType;
import com.fasterxml.jackson.databind.type.TypeFactory;
import com.fasterxml.jackson.databind.util.StdConverter;
import java.io.IOException;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Sets Jackson up for the contract that {@link Packs} states. */
final class RecordMapping {
    private RecordMapping() {}

    static ObjectMapper mapper() {
        var module = new SimpleModule()
                .addAbstractTypeMapping(Set.class, LinkedHashSet.class)
                .setDeserializerModifier(new EnumSpelling())
                .setSerializerModifier(new ComponentsOnly());
        return JsonMapper.builder()
                .annotationIntrospector(new Declarations())
                .addModule(module)
                .addModule(new SimpleModule("unknown fields").setDeserializerModifier(new UnknownFieldsFirst()))
                .enable(DeserializationFeature.FAIL_ON_IGNORED_PROPERTIES)
                .addHandler(new NumbersAsText())
                .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_PROPERTIES, MapperFeature.ACCEPT_CASE_INSENSITIVE_VALUES)
                .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS, MapperFeature.USE_GETTERS_AS_SETTERS)
                .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
                .enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
                .disable(SerializationFeature.FAIL_ON_EMPTY_BEANS)
                .defaultPropertyInclusion(JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, null))
                .withCoercionConfig(
                        LogicalType.Integer,
                        quoted -> quoted.setCoercion(CoercionInputShape.String, CoercionAction.TryConvert))
                .build();
    }

    static boolean isWrittenAsText(Class<?> type) {
        return Arrays.stream(type.getDeclaredMethods())
                .anyMatch(method -> method.isAnnotationPresent(JsonCreator.class)
                        && List.of(method.getParameterTypes()).equals(List.of(String.class)));
    }

    /** Derives what is required from the declared types, so that records need no annotation for it. */
    private static final class Declarations extends JacksonAnnotationIntrospector {
        @Override
        public @Nullable Boolean hasRequiredMarker(AnnotatedMember member) {
            if (member instanceof AnnotatedParameter parameter) {
                return !isNullable(parameter)
                        && !parameter.getType().isPrimitive()
                        && !parameter.getType().isContainerType();
            }
            return null;
        }

        @Override
        public JsonSetter.Value findSetterInfo(Annotated member) {
            if (!(member instanceof AnnotatedParameter parameter)
                    || parameter.getType().isPrimitive()) {
                return super.findSetterInfo(member);
            }
            Nulls whenNull = parameter.getType().isContainerType() ? Nulls.AS_EMPTY : Nulls.FAIL;
            return JsonSetter.Value.construct(isNullable(parameter) ? Nulls.SET : whenNull, Nulls.FAIL);
        }

        @Override
        public @Nullable Object findSerializationConverter(Annotated member) {
            boolean setProperty = member instanceof AnnotatedMember && Set.class.isAssignableFrom(member.getRawType());
            return setProperty
                    ? new SortedItems(member.getType().getContentType())
                    : super.findSerializationConverter(member);
        }

        private static boolean isNullable(AnnotatedParameter parameter) {
            var creator = (Executable) parameter.getOwner().getAnnotated();
            RecordComponent[] components = creator.getDeclaringClass().getRecordComponents();
            // Some compilers leave type annotations off the parameters of a compact constructor.
            AnnotatedType[] types = creator instanceof Constructor<?>
                            && components != null
                            && components.length == creator.getParameterCount()
                    ? Arrays.stream(components)
                            .map(RecordComponent::getAnnotatedType)
                            .toArray(AnnotatedType[]::new)
                    : creator.getAnnotatedParameterTypes();
            int index = parameter.getIndex();
            return index < types.length && types[index].isAnnotationPresent(Nullable.class);
        }
    }

    /**
     * Refuses an unknown field where it stands. Jackson would build the record first, whose complaint of a missing
     * value hides the misspelling that caused it.
     */
    private static final class UnknownFieldsFirst extends BeanDeserializerModifier {
        @Override
        public BeanDeserializerBuilder updateBuilder(
                DeserializationConfig config, BeanDescription bean, BeanDeserializerBuilder builder) {
            builder.getProperties().forEachRemaining(property -> builder.addIncludable(property.getName()));
            return builder;
        }
    }

    /** The order of {@code Set.of} changes from run to run. */
    private static final class SortedItems extends StdConverter<Set<?>, List<Object>> {
        private final JavaType itemType;

        SortedItems(JavaType itemType) {
            this.itemType = itemType;
        }

        @Override
        public JavaType getOutputType(TypeFactory types) {
            return types.constructCollectionType(List.class, itemType);
        }

        @Override
        public List<Object> convert(Set<?> items) {
            List<Object> sorted = new ArrayList<>(items);
            sorted.sort(Comparator.comparing(Packs::pin, Arrays::compare));
            return sorted;
        }
    }

    /** Keeps derived values, such as {@code isFixed()}, out of a record's JSON. */
    private static final class ComponentsOnly extends BeanSerializerModifier {
        @Override
        public List<BeanPropertyWriter> changeProperties(
                SerializationConfig config, BeanDescription bean, List<BeanPropertyWriter> properties) {
            RecordComponent[] components = bean.getBeanClass().getRecordComponents();
            if (components != null) {
                List<String> names =
                        Arrays.stream(components).map(RecordComponent::getName).toList();
                properties.removeIf(
                        property -> !names.contains(property.getMember().getName()));
            }
            return properties;
        }
    }

    /** A value that is written as text, such as dice, may happen to look like a number. */
    private static final class NumbersAsText extends DeserializationProblemHandler {
        @Override
        public Object handleMissingInstantiator(
                DeserializationContext context,
                Class<?> type,
                @Nullable ValueInstantiator creator,
                JsonParser parser,
                String message)
                throws IOException {
            if (creator != null
                    && creator.canCreateFromString()
                    && parser.currentToken().isNumeric()) {
                return creator.createFromString(context, parser.getText());
            }
            return context.reportInputMismatch(type, "%s", message);
        }
    }
}
