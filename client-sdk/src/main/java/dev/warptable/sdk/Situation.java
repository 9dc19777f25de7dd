package dev.warptable.sdk;

import dev.warptable.engine.RefusedException;
import dev.warptable.proto.Decision;
import dev.warptable.proto.Query;
import dev.warptable.proto.Report;
import dev.warptable.proto.Setup;
import java.util.function.Function;

/**
 * What a {@link Bot} has to go on: only what its seat may know.
 *
 * @param queries what {@link #ask} calls
 */
public record Situation(Setup setup, MatchView view, Function<Query, Report> queries) {
    /** The decision to answer. */
    public Decision decision() {
        return view.decision();
    }

    /**
     * Puts a read-only question to the rules, and waits for the report.
     *
     * @throws RefusedException for an unknown kind or subject
     */
    public Report ask(Query query) {
        return queries.apply(query);
    }
}
