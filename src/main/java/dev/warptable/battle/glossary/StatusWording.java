package dev.warptable.battle.glossary;

import dev.warptable.battle.morale.Statuses;
import dev.warptable.proto.battle.Status;
import java.util.List;
import java.util.stream.Stream;

/** What the statuses do. The procedures enforce them, so they have no entries to carry their text. */
public final class StatusWording {
    private static final String SHARED =
            " It holds no marker, gains nothing from standing still, strikes at Initiative 1 and charges Disordered.";
    private static final String DISGRACED =
            "The model's side refused a challenge, so it has half its Weapon Skill and Leadership for that turn."
                    + " Its whole unit strikes at Initiative 1.";

    private StatusWording() {}

    public static String of(Status status) {
        String own = switch (status) {
            case STATUS_PINNED -> "The unit cannot move or charge.";
            case STATUS_SUPPRESSED -> "The unit fires only snap shots.";
            case STATUS_STUNNED -> "The unit cannot react.";
            case STATUS_ROUTED ->
                "The unit falls back each turn, fires only snap shots, and cannot react, move by choice or charge.";
            default -> throw new IllegalArgumentException(status.name());
        };
        return own + SHARED + " A " + (status == Status.STATUS_ROUTED ? "Leadership" : "Cool")
                + " check in its End phase ends it"
                + (status == Status.STATUS_ROUTED ? "." : ", or a vehicle's repair roll.");
    }

    static List<Article> articles() {
        return Stream.concat(
                        Statuses.ALL.stream().map(status -> article(Statuses.title(status), of(status))),
                        Stream.of(article("Disgraced", DISGRACED)))
                .toList();
    }

    private static Article article(String name, String text) {
        return Article.plain("Statuses", "status", name, text, List.of());
    }
}
