package dev.warptable.encounter;

import dev.warptable.content.DiceExpression;
import dev.warptable.content.Names;
import dev.warptable.encounter.state.Encounter;
import dev.warptable.engine.RefusedException;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.engine.decision.Parameters;
import dev.warptable.engine.state.Audience;
import dev.warptable.proto.Option;
import java.util.List;

/** Dice that any seat can roll at any time, for whatever the table has agreed. */
final class FreeDice {
    static final String VERB = "roll";

    private FreeDice() {}

    static void offer(int seat, Offers offers) {
        Option.Builder option = offers.add(VERB, 0, "Roll dice")
                .addParameters(Parameters.line("dice", "Dice, such as 2d10+3", "1d100"))
                .addParameters(Parameters.line("purpose", "What for", ""));
        if (seat == Encounter.GAME_MASTER) {
            option.addParameters(Parameters.choice("seen", "Rolled", List.of("in secret", "in the open")));
        }
    }

    static void roll(Encounter encounter, int seat, Choice choice) {
        boolean open = !choice.has("seen") || choice.text("seen").equals("in the open");
        encounter.roll(
                open ? Audience.EVERYONE : Encounter.ONLY_GAME_MASTER,
                seat,
                0,
                Names.tidy(choice.text("purpose")),
                parse(choice.text("dice")));
    }

    private static DiceExpression parse(String text) {
        DiceExpression dice;
        try {
            dice = DiceExpression.parse(text);
        } catch (IllegalArgumentException e) {
            throw RefusedException.malformed("Those dice cannot be rolled: " + Names.tidy("" + e.getMessage()) + ".");
        }
        if (dice.isFixed()) {
            throw RefusedException.malformed("There are no dice in " + dice + ": write them as in 2d10+3.");
        }
        return dice;
    }
}
