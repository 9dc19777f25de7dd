package dev.warptable.server.competition.pairing;

import dev.warptable.proto.EntrantOrBuilder;
import dev.warptable.proto.ListRule;
import dev.warptable.proto.TournamentPlan;

/** Whether an entrant can be paired. */
public final class Readiness {
    private Readiness() {}

    /** Why not, or an empty text. Whoever has played stays in until they drop. */
    public static String missing(TournamentPlan plan, EntrantOrBuilder entrant) {
        if (entrant.getDropped()) {
            return "dropped";
        }
        if (entrant.getHasPlayed()) {
            return "";
        }
        if (!plan.getInPerson() && !entrant.getClaimed()) {
            return "invitation not opened";
        }
        if (plan.getCheckIn() && !entrant.getCheckedIn()) {
            return "not checked in";
        }
        return switch (entrant.getListStatus()) {
            case LIST_STATUS_APPROVED -> "";
            case LIST_STATUS_REJECTED -> "list rejected";
            case LIST_STATUS_SUBMITTED -> plan.getLists() == ListRule.LIST_RULE_APPROVED ? "list not approved" : "";
            default -> plan.getLists() == ListRule.LIST_RULE_UNSPECIFIED ? "" : "no list";
        };
    }
}
