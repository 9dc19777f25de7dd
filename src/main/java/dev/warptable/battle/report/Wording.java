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

    static String count(int count, String noun) {
        return Phrases.count(count, noun);
    }

    static String faces(Roll roll) {
        return roll.getDiceList().stream().map(String::valueOf).collect(Collectors.joining(" ", "[", "]"));
    }

    /** Such as " [5 1 6] needing 3+", or nothing with no roll. */
    static String test(List<Roll> rolls) {
        if (rolls.isEmpty()) {
            return "";
        }
        Roll roll = rolls.get(0);
        return " " + faces(roll)
                + (roll.getTarget() > Rolls.D6 ? " with no chance" : " needing " + Math.max(1, roll.getTarget()) + "+");
    }

    /** Such as "[4 3] = 7 against 8 (Fear -1), passed". */
    static String check(List<Roll> rolls, boolean passed) {
        if (rolls.isEmpty()) {
            return "failed with no roll, as the characteristic is 0";
        }
        Roll roll = rolls.get(0);
        return faces(roll) + " = " + (roll.getDice(0) + roll.getDice(1)) + " against " + roll.getTarget()
                + modifiers(roll.getModifiersList()) + (passed ? ", passed" : ", failed");
    }

    static String modifiers(List<Modifier> modifiers) {
        return modifiers.isEmpty()
                ? ""
                : modifiers.stream()
                        .map(modifier ->
                                modifier.getSource() + (modifier.getAmount() > 0 ? " +" : " ") + modifier.getAmount())
                        .collect(Collectors.joining(", ", " (", ")"));
    }

    static String list(List<String> names) {
        return Phrases.all(names);
    }

    static String seat(int seat) {
        return Lineup.SEAT_NAMES.get(seat);
    }
}
