package dev.warptable.engine.state;

import dev.warptable.proto.Entity;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A mutable store of entities. Public ids are dense, so they index an array and a copy is one block move. */
final class EntityArray implements Entities {
    static final int ROOM_TO_GROW = 4;

    private @Nullable Entity[] open;
    private SortedMap<Integer, Entity> secret;
    private boolean ownsSecret;

    EntityArray() {
        this(new Entity[1], Collections.emptySortedMap());
    }

    private EntityArray(@Nullable Entity[] open, SortedMap<Integer, Entity> secret) {
        this.open = open;
        this.secret = secret;
    }

    /** This shelf must not change afterwards: the copy shares its secrets until it writes one. */
    EntityArray copy() {
        return new EntityArray(open.clone(), secret);
    }

    boolean hasSecrets() {
        return !secret.isEmpty();
    }

    /** Neither shelf may change afterwards. */
    EntityArray seenBy(int viewer) {
        SortedMap<Integer, Entity> seen = new TreeMap<>(secret);
        seen.keySet().removeIf(id -> !Audience.includes(Audience.ofEntity(id), viewer));
        return new EntityArray(open, seen);
    }

    @Override
    public @Nullable Entity find(int id) {
        return id >= 0 && id < open.length ? open[id] : secret.get(id);
    }

    @Override
    public List<Entity> all() {
        return Stream.concat(Arrays.stream(open).filter(Objects::nonNull), secret.values().stream())
                .toList();
    }

    /** Above every public id in use. */
    int publicIdLimit() {
        return open.length;
    }

    void set(int id, @Nullable Entity entity) {
        if (Audience.ofEntity(id) == Audience.EVERYONE) {
            if (id >= open.length) {
                open = Arrays.copyOf(open, id + ROOM_TO_GROW);
            }
            open[id] = entity;
            return;
        }
        if (!ownsSecret) {
            secret = new TreeMap<>(secret);
            ownsSecret = true;
        }
        if (entity == null) {
            secret.remove(id);
        } else {
            secret.put(id, entity);
        }
    }
}
