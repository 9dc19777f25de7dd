package dev.warptable.encounter;

import dev.warptable.encounter.map.Path;
import dev.warptable.encounter.map.Scale;
import dev.warptable.engine.Choice;
import dev.warptable.engine.RefusedException;
import dev.warptable.proto.Fact;
import dev.warptable.proto.Report;
import dev.warptable.proto.table.Route;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The way that a move would take, if nobody interrupts it. */
public final class Previews {
    public static final String QUERY = "preview";

    private Previews() {}

    /** The route and its length. {@code way} gives null for a choice that is no move. */
    public static Report of(Scale scale, @Nullable Choice choice, Function<Choice, @Nullable Path> way) {
        Path path = choice == null || !choice.has("to") || choice.subject() == 0 ? null : way.apply(choice);
        if (choice == null || path == null) {
            throw RefusedException.malformed("The preview query needs an answer or an intervention that is a move.");
        }
        return Report.newBuilder()
                .addRoutes(Route.newBuilder().setEntity(choice.subject()).addAllPoints(path.points()))
                .addFacts(Fact.newBuilder()
                        .setSubject(choice.subject())
                        .setName("distance")
                        .setValue(scale.length(path.length())))
                .build();
    }
}
