package dev.warptable.sdk;

import dev.warptable.proto.Answer;
import dev.warptable.proto.Argument;
import dev.warptable.proto.Command;
import dev.warptable.proto.Decision;
import dev.warptable.proto.EntityList;
import dev.warptable.proto.Option;
import dev.warptable.proto.Placement;
import dev.warptable.proto.table.Point;
import java.util.List;

/** Builds answers and their arguments. An argument that is left out has its preset. */
public final class Answers {
    private Answers() {}

    /** An answer that takes one of the decision's options, with these arguments. */
    public static Answer taking(Decision decision, Option option, Argument... arguments) {
        return Answer.newBuilder()
                .setDecisionId(decision.getId())
                .setOption(option.getId())
                .addAllArguments(List.of(arguments))
                .build();
    }

    /** The default answer, which is always accepted: the first option, with its presets. */
    public static Answer byDefault(Decision decision) {
        return taking(decision, decision.getOptions(0));
    }

    /** An argument for a number parameter. */
    public static Argument number(String name, int value) {
        return Argument.newBuilder().setName(name).setNumber(value).build();
    }

    /** An argument that picks one of a parameter's choices. */
    public static Argument choice(String name, String value) {
        return Argument.newBuilder().setName(name).setChoice(value).build();
    }

    /** An argument for a text parameter. */
    public static Argument text(String name, String value) {
        return Argument.newBuilder().setName(name).setText(value).build();
    }

    /** An argument that picks some of a parameter's candidate entities. Their order may matter. */
    public static Argument entities(String name, List<Integer> ids) {
        return Argument.newBuilder()
                .setName(name)
                .setEntities(EntityList.newBuilder().addAllIds(ids))
                .build();
    }

    /** A placement argument that goes as near to the point as the rules allow, and so is always accepted. */
    public static Argument toward(String name, Point point) {
        return Argument.newBuilder()
                .setName(name)
                .setPlacement(Placement.newBuilder().setToward(point))
                .build();
    }

    /** Wraps the answer in a command, for {@link RemoteMatch#play} or {@link LocalMatch#play}. */
    public static Command command(Answer answer) {
        return Command.newBuilder().setAnswer(answer).build();
    }
}
