package dev.warptable.battle.report;

import dev.warptable.battle.card.Lineup;
import dev.warptable.battle.state.Rolls;
import dev.warptable.content.Phrases;
import dev.warptable.proto.table.Modifier;
import dev.warptable.proto.table.Roll;
import java.util.List;
import java.util.stream.Collectors;

/** The phrases that narration repeats. */
final class Wording {
    private Wording() {}

    static String faces(Roll roll) {
        return roll.getDiceList().stream().map(String::valueOf).collect(Collectors.joining(" ", "[", "]"));
    }

    /** Such as " [5 1 6] needing 3+ (Hatred: 1 easier)", or nothing with no roll. */
    static String test(List<Roll> rolls) {
        if (rolls.isEmpty()) {
            return "";
        }
        Roll roll = rolls.get(0);
        return " " + faces(roll)
                + (roll.getTarget() > Rolls.D6 ? " with no chance" : " needing " + Math.max(1, roll.getTarget()) + "+")
                + easings(roll);
    }

    /** A test's modifiers change the face that it needs, so a signed number would read the wrong way round. */
    private static String easings(Roll roll) {
        List<Modifier> modifiers = roll.getModifiersList();
        int unmodified = roll.getTarget()
                - modifiers.stream().mapToInt(Modifier::getAmount).sum();
        if (modifiers.isEmpty()) {
            return "";
        } else if (unmodified > Rolls.D6) {
            return " (" + sources(modifiers) + ")";
        }
        return modifiers.stream()
                .map(modifier -> modifier.getSource() + ": " + Math.abs(modifier.getAmount())
                        + (modifier.getAmount() < 0 ? " easier" : " harder"))
                .collect(Collectors.joining("; ", " (", ")"));
    }

    /** Such as " (Fear -1, Heavy +1)", or nothing. */
    static String modifiers(List<Modifier> modifiers) {
        return modifiers.isEmpty() ? "" : " (" + terms(modifiers) + ")";
    }

    /** Such as "Fear -1, Heavy +1". */
    static String terms(List<Modifier> modifiers) {
        return modifiers.stream()
                .map(modifier -> modifier.getSource() + " " + Phrases.signed(modifier.getAmount()))
                .collect(Collectors.joining(", "));
    }

    /** Such as "Fear and Heavy". */
    static String sources(List<Modifier> modifiers) {
        return Phrases.all(
                modifiers.stream().map(Modifier::getSource).distinct().toList());
    }

    static String seat(int seat) {
        return Lineup.SEAT_NAMES.get(seat);
    }
}
