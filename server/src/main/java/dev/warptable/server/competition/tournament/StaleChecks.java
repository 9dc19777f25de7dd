package dev.warptable.server.competition.tournament;

import dev.warptable.engine.RefusedException;
import dev.warptable.proto.ChangeEntrant;
import dev.warptable.proto.EntrantDetails;
import dev.warptable.proto.GameResult;
import dev.warptable.proto.Pairing;
import dev.warptable.proto.RefusalCode;
import dev.warptable.proto.RoundInfoOrBuilder;
import dev.warptable.proto.SetResult;
import dev.warptable.proto.TournamentPlan;
import dev.warptable.server.competition.results.TournamentTransaction;
import dev.warptable.server.store.id.Sha256;
import dev.warptable.server.store.records.EntrantRecord;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Refuses a change that was made on a view which is out of date. A request that names no view is taken as it is. */
final class StaleChecks {
    private static final int VERSION_BYTES = 12;

    private StaleChecks() {}

    /** Only for the organiser, since the plan's secret seed could be searched for in it. */
    static String version(TournamentPlan plan) {
        return HexFormat.of().formatHex(Sha256.of(plan.toByteString()).toByteArray(), 0, VERSION_BYTES);
    }

    /** @param changed the names of the settings in which the two differ */
    static void check(TournamentPlan asked, TournamentPlan stored, List<String> changed) {
        if (asked.hasExpectedVersion() && !asked.getExpectedVersion().equals(version(stored)) && !changed.isEmpty()) {
            throw stale("The settings have changed since you opened them. Those now saved differ from yours in: "
                    + String.join(", ", changed) + ".");
        }
    }

    static void check(SetResult set, Pairing table, List<EntrantRecord> seated) {
        GameResult stored = table.getResult();
        if (set.hasExpected() && !set.getExpected().equals(stored)) {
            throw stale(
                    table.hasResult()
                            ? "Another result has been saved meanwhile. It is " + TournamentTexts.result(stored, seated)
                                    + TournamentTexts.ending(stored.getReason())
                            : "That table has no result to correct.");
        }
    }

    static void check(ChangeEntrant change, EntrantRecord stored) {
        EntrantDetails details = stored.getEntrant().getDetails();
        if (change.hasExpectedDetails() && !change.getExpectedDetails().equals(details)) {
            throw stale("The details have changed meanwhile. They are now: "
                    + Stream.of(
                                    details.getName(),
                                    details.getClub(),
                                    details.getAllegiance(),
                                    details.getSeed() == 0 ? "" : "seed " + details.getSeed())
                            .filter(part -> !part.isEmpty())
                            .collect(Collectors.joining(", "))
                    + ".");
        }
        if (change.hasExpectedListRevision()
                && change.getExpectedListRevision() != stored.getEntrant().getListRevision()) {
            throw stale("The list of " + TournamentTransaction.name(stored)
                    + " has been replaced since you opened it. Read the new one first.");
        }
    }

    static void checkDraft(RoundInfoOrBuilder round, int expectedRevision) {
        if (round.getRevision() != expectedRevision) {
            throw stale("The pairings of round " + round.getNumber()
                    + " have changed meanwhile. Look at them again first.");
        }
    }

    private static RefusedException stale(String message) {
        return new RefusedException(RefusalCode.REFUSAL_CODE_STALE, message);
    }
}
