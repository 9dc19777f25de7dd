package dev.warptable.engine.state;

import dev.warptable.proto.Entity;
import dev.warptable.proto.Step;
import java.util.List;
import java.util.Objects;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** The entities of a match at one moment. Immutable. */
public final class Table implements Entities {
    public static final Table EMPTY = new Table(new EntityArray(), null);

    private final EntityArray shelf;
    // Worked out when rules first ask, and handed on from then.
    private volatile @Nullable PackedFields gists;

    private Table(EntityArray shelf, @Nullable PackedFields gists) {
        this.shelf = shelf;
        this.gists = gists;
    }

    /** The one way that state changes: in play, in recovery and in a client's mirror. */
    public Table apply(Step step) {
        if (step.getChangedCount() == 0 && step.getRemovedCount() == 0) {
            return this;
        }
        EntityArray next = shelf.copy();
        for (int i = 0; i < step.getRemovedCount(); i++) {
            next.set(step.getRemoved(i), null);
        }
        for (int i = 0; i < step.getChangedCount(); i++) {
            Entity entity = step.getChanged(i);
            next.set(entity.getId(), entity);
        }
        PackedFields known = gists;
        return new Table(next, known == null ? null : known.after(step));
    }

    @Override
    public @Nullable Entity find(int id) {
        return shelf.find(id);
    }

    @Override
    public List<Entity> all() {
        return shelf.all();
    }

    /** Without what is hidden from the viewer. Its cost grows only with the secrets. */
    public Table seenBy(int viewer) {
        return shelf.hasSecrets() ? new Table(shelf.seenBy(viewer), gists) : this;
    }

    /** The patch that turns the entities into this table's. */
    Step patchFrom(Entities other) {
        Step.Builder patch = Step.newBuilder();
        for (Entity entity : other.all()) {
            if (find(entity.getId()) == null) {
                patch.addRemoved(entity.getId());
            }
        }
        for (Entity entity : all()) {
            if (!Objects.equals(entity, other.find(entity.getId()))) {
                patch.addChanged(entity);
            }
        }
        return patch.build();
    }

    EntityArray workingCopy() {
        return shelf.copy();
    }

    /** The caller must not change them. */
    @SuppressWarnings("ReferenceEquality") // Every ruleset begins from the one empty table.
    PackedFields gists(ToLongFunction<Entity> summary) {
        PackedFields known = gists;
        if (known == null) {
            known = PackedFields.of(shelf, summary);
            gists = this == EMPTY ? null : known;
        }
        return known;
    }

    /** The same entities in less memory, for a table that will seldom be read. */
    Table withoutGists() {
        return new Table(shelf, null);
    }
}
