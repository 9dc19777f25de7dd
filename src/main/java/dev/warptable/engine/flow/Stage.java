package dev.warptable.engine.flow;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One step of a procedure. If it has a question, its work runs only when the question offers nothing. */
public record Stage<C>(
        String name,
        Procedure<C> procedure,
        int index,
        Procedure.Work<C> work,
        Procedure.@Nullable Question<C> question,
        Procedure.Reply<C> reply) {

    @Nullable
    Stage<C> next() {
        List<Stage<C>> stages = procedure.stages();
        return index + 1 < stages.size() ? stages.get(index + 1) : null;
    }
}
