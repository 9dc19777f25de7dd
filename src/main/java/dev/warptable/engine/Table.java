package dev.warptable.engine;

import dev.warptable.proto.Entity;
import dev.warptable.proto.Step;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The entities of a match at one moment. Immutable. */
public final class Table implements Entities {
    public static final Table EMPTY = new Table(new Shelf());

    private final Shelf shelf;

    private Table(Shelf shelf) {
        this.shelf = shelf;
    }

    /** The one way that state changes: in play, in recovery and in a client's mirror. */
    public Table apply(Step step) {
        if (step.getChangedCount() == 0 && step.getRemovedCount() == 0) {
            return this;
        }
        Shelf next = shelf.copy();
        for (int i = 0; i < step.getRemovedCount(); i++) {
            next.set(step.getRemoved(i), null);
        }
        for (int i = 0; i < step.getChangedCount(); i++) {
            Entity entity = step.getChanged(i);
            next.set(entity.getId(), entity);
        }
        return new Table(next);
    }

    @Override
    public @Nullable Entity find(int id) {
        return shelf.find(id);
    }

    @Override
    public List<Entity> all() {
        return shelf.all();
    }

    Shelf workingCopy() {
        return shelf.copy();
    }
}
