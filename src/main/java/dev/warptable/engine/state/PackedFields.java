package dev.warptable.engine.state;

import dev.warptable.proto.Entity;
import dev.warptable.proto.Step;
import java.util.Arrays;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * What rules ask most often of each public entity, packed into one number by a function of theirs. A server with many
 * matches finds each one out of the cache, and one short array costs far fewer waits than a chain of messages for each
 * entity. They are derived, and never stored or sent.
 */
final class PackedFields {
    private final ToLongFunction<Entity> summary;
    private long[] values;

    private PackedFields(ToLongFunction<Entity> summary, long[] values) {
        this.summary = summary;
        this.values = values;
    }

    static PackedFields of(EntityArray shelf, ToLongFunction<Entity> summary) {
        PackedFields gists = new PackedFields(summary, new long[shelf.publicIdLimit()]);
        for (int id = 0; id < shelf.publicIdLimit(); id++) {
            gists.set(id, shelf.find(id));
        }
        return gists;
    }

    PackedFields copy() {
        return new PackedFields(summary, values.clone());
    }

    PackedFields after(Step step) {
        PackedFields next = copy();
        for (int i = 0; i < step.getRemovedCount(); i++) {
            next.set(step.getRemoved(i), null);
        }
        for (int i = 0; i < step.getChangedCount(); i++) {
            next.set(step.getChanged(i).getId(), step.getChanged(i));
        }
        return next;
    }

    long get(int id) {
        return id < values.length ? values[id] : 0;
    }

    void set(int id, @Nullable Entity entity) {
        if (Audience.ofEntity(id) == Audience.EVERYONE) {
            if (id >= values.length) {
                values = Arrays.copyOf(values, id + EntityArray.ROOM_TO_GROW);
            }
            values[id] = entity == null ? 0 : summary.applyAsLong(entity);
        }
    }
}
