package dev.warptable.encounter;

import dev.warptable.encounter.map.Path;
import dev.warptable.encounter.map.Scale;
import dev.warptable.engine.RefusedException;
import dev.warptable.engine.decision.Choice;
import dev.warptable.proto.Fact;
import dev.warptable.proto.Report;
import dev.warptable.proto.table.Point;
import dev.warptable.proto.table.Route;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Answers to the "preview" query: where a move would go and what a power would do, if nobody interrupts. */
public final class Previews {
    public static final String QUERY = "preview";

    private Previews() {}

    /** The choice, if a character makes it. */
    public static Choice required(@Nullable Choice choice) {
        if (choice == null || choice.subject() == 0) {
            throw none();
        }
        return choice;
    }

    public static RefusedException none() {
        return RefusedException.malformed(
                "The preview query needs a move, a power or an edit, as an answer or an intervention.");
    }

    public static Report move(Scale scale, int mover, Path path) {
        return Report.newBuilder()
                .addRoutes(Route.newBuilder().setEntity(mover).addAllPoints(path.points()))
                .addFacts(fact(mover, "distance", scale.length(path.length())))
                .build();
    }

    /** Starts a power's preview, whose text joins the phrases on what it does and how far. Empty ones are left out. */
    public static Report.Builder power(int user, List<String> phrases) {
        String words = String.join(
                " · ", phrases.stream().filter(phrase -> !phrase.isEmpty()).toList());
        return Report.newBuilder().addFacts(fact(user, "effect", words));
    }

    public static void addArea(Report.Builder report, Point centre, int radius, List<Integer> caught) {
        report.addRoutes(Route.newBuilder().addPoints(centre)).addFacts(fact(0, "radius", Integer.toString(radius)));
        caught.forEach(figure -> report.addFacts(fact(figure, "caught", "yes")));
    }

    private static Fact.Builder fact(int subject, String name, String value) {
        return Fact.newBuilder().setSubject(subject).setName(name).setValue(value);
    }
}
