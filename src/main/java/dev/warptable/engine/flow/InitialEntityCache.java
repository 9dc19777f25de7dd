package dev.warptable.engine.flow;

import dev.warptable.engine.state.Table;
import dev.warptable.proto.Entity;
import dev.warptable.proto.Step;
import org.jspecify.annotations.Nullable;

/**
 * Lets matches with the same content share one copy of the entities that they begin with, most of which are equal.
 * Thread-safe.
 */
final class InitialEntityCache {
    private volatile @Nullable Table first;

    /** An equal step. */
    Step shared(Step opening) {
        Table known = first;
        if (known == null) {
            first = Table.EMPTY.apply(opening);
            return opening;
        }
        Step.Builder step = opening.toBuilder();
        for (int i = 0; i < opening.getChangedCount(); i++) {
            Entity same = known.find(opening.getChanged(i).getId());
            if (same != null && same.equals(opening.getChanged(i))) {
                step.setChanged(i, same);
            }
        }
        return step.build();
    }
}
