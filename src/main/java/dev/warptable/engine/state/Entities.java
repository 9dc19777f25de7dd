package dev.warptable.engine.state;

import dev.warptable.proto.Entity;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Read access to a match's entities, by id. */
public interface Entities {
    @Nullable
    Entity find(int id);

    /** Returns every entity, in order of id. */
    List<Entity> all();

    default Entity get(int id) {
        Entity entity = find(id);
        if (entity == null) {
            throw new IllegalArgumentException("No entity " + id);
        }
        return entity;
    }
}
