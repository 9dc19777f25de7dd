package dev.warptable.engine.state;

import java.util.List;
import java.util.function.Consumer;

/** Fills a message's repeated field. For the few values of a hot path, protobuf's {@code addAll} is several times slower. */
public final class Repeated {
    private Repeated() {}

    public static <T> void add(List<T> values, Consumer<T> field) {
        for (int i = 0; i < values.size(); i++) {
            field.accept(values.get(i));
        }
    }
}
