package dev.warptable.engine;

import dev.warptable.engine.flow.OddsReport;
import dev.warptable.proto.Answer;
import dev.warptable.proto.Argument;
import dev.warptable.proto.Command;
import dev.warptable.proto.Concede;
import dev.warptable.proto.Decision;
import dev.warptable.proto.EntityList;
import dev.warptable.proto.Intervention;
import dev.warptable.proto.Query;
import dev.warptable.proto.Report;
import dev.warptable.proto.Timeout;
import java.util.List;

/** Short ways to write commands in tests. */
public final class Commands {
    public static final Command CONCEDE =
            Command.newBuilder().setConcede(Concede.getDefaultInstance()).build();

    private Commands() {}

    public static Command of(Answer answer) {
        return Command.newBuilder().setAnswer(answer).build();
    }

    public static Command answer(Decision decision, String option, Argument... arguments) {
        return of(Answer.newBuilder()
                .setDecisionId(decision.getId())
                .setOption(option)
                .addAllArguments(List.of(arguments))
                .build());
    }

    public static Command timeout(Decision decision) {
        return Command.newBuilder()
                .setTimeout(Timeout.newBuilder().setDecisionId(decision.getId()))
                .build();
    }

    public static Command intervention(String option, List<Argument> arguments) {
        return Command.newBuilder()
                .setIntervention(Intervention.newBuilder().setOption(option).addAllArguments(arguments))
                .build();
    }

    public static Argument number(String name, int number) {
        return Argument.newBuilder().setName(name).setNumber(number).build();
    }

    public static Argument choice(String name, String choice) {
        return Argument.newBuilder().setName(name).setChoice(choice).build();
    }

    public static Argument text(String name, String text) {
        return Argument.newBuilder().setName(name).setText(text).build();
    }

    public static Argument entities(String name, Integer... ids) {
        return Argument.newBuilder()
                .setName(name)
                .setEntities(EntityList.newBuilder().addAllIds(List.of(ids)))
                .build();
    }

    public static Query odds(Decision decision, String option, Argument... arguments) {
        return Query.newBuilder()
                .setKind(OddsReport.QUERY)
                .setAnswer(answer(decision, option, arguments).getAnswer())
                .build();
    }

    public static List<String> fractions(Report report) {
        return report.getOddsList().stream()
                .map(row -> row.getName() + " " + row.getFraction())
                .toList();
    }

    public static Query query(String kind, Integer... subjects) {
        return Query.newBuilder()
                .setKind(kind)
                .addAllSubjects(List.of(subjects))
                .build();
    }
}
