package dev.warptable.server.fuzz;

import static dev.warptable.server.support.Requests.createMatch;
import static dev.warptable.server.support.Requests.inquire;
import static dev.warptable.server.support.Requests.join;
import static dev.warptable.server.support.Requests.judge;
import static dev.warptable.server.support.Requests.pause;
import static dev.warptable.server.support.Requests.play;
import static dev.warptable.server.support.Requests.timed;
import static dev.warptable.server.support.Requests.watch;

import com.code_intelligence.jazzer.api.FuzzedDataProvider;
import dev.warptable.engine.Commands;
import dev.warptable.engine.decision.RandomAnswers;
import dev.warptable.engine.flow.Referee;
import dev.warptable.proto.AddTime;
import dev.warptable.proto.Argument;
import dev.warptable.proto.Catalogue;
import dev.warptable.proto.Command;
import dev.warptable.proto.Decision;
import dev.warptable.proto.EntityList;
import dev.warptable.proto.MatchInfo;
import dev.warptable.proto.Option;
import dev.warptable.proto.Parameter;
import dev.warptable.proto.Placement;
import dev.warptable.proto.Role;
import dev.warptable.proto.Setting;
import dev.warptable.proto.Setup;
import dev.warptable.proto.table.Point;
import dev.warptable.proto.table.Route;
import dev.warptable.server.support.SimulatedHost;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Plays any ruleset through the host, with legal answers to get deep and with arguments that may be anything. */
public final class CommandFuzzer {
    private static final int MOST_STEPS = 200;

    private CommandFuzzer() {}

    public static void fuzzerTestOneInput(FuzzedDataProvider data) throws Exception {
        SimulatedHost host = FuzzedHost.next();
        Catalogue game = data.pickValue(host.services.rulesets().catalogues());
        Setup.Builder setup = Setup.newBuilder()
                .setRuleset(game.getRuleset())
                .setScenario(data.pickValue(game.getScenariosList()).getId());
        for (Setting setting : game.getSettingsList()) {
            if (data.consumeInt(0, 7) == 7) {
                setup.putSettings(
                        setting.getName(),
                        setting.getChoicesCount() > 0
                                ? data.pickValue(setting.getChoicesList())
                                : Integer.toString(number(data)));
            }
        }
        var create = createMatch(timed(600, 600, 600, 0));
        create.getCreateBuilder().setSetup(setup);
        List<SimulatedHost.Line> seats = new ArrayList<>(List.of(host.connect(1)));
        MatchInfo match = seats.get(0).ask(create).getMatch();
        while (seats.size() < match.getSeatsCount()) {
            seats.add(host.connect(seats.size() + 1));
            seats.get(seats.size() - 1).ask(join(match.getMatchId()));
        }
        for (int step = 0;
                step < MOST_STEPS
                        && data.remainingBytes() > 0
                        && !seats.get(0).updates().isEmpty();
                step++) {
            act(data, host, seats, match.getMatchId());
        }
        seats.forEach(SimulatedHost.Line::drop);
        FuzzedHost.requireNoFault();
    }

    private static void act(FuzzedDataProvider data, SimulatedHost host, List<SimulatedHost.Line> seats, String id) {
        SimulatedHost.Line decider =
                seats.get(seats.get(0).last().getStep().getDecision().getSeat());
        SimulatedHost.Line anyone = data.pickValue(seats);
        Decision decision = decider.last().getStep().getDecision();
        int kind = data.consumeInt(0, 15);
        if (kind == 15) {
            host.connect(99, Role.ROLE_JUDGE)
                    .ask(judge(
                            id,
                            ruling -> data.consumeBoolean()
                                    ? ruling.setAddTime(AddTime.newBuilder()
                                            .setSeat(number(data))
                                            .setSeconds(number(data)))
                                    : ruling.setForfeitSeat(number(data))));
        } else if (kind == 14) {
            anyone.ask(data.consumeBoolean() ? pause(id, number(data)) : watch(id, number(data)));
        } else if (kind > 10) {
            List<Option> options =
                    anyone.ask(inquire(id, Referee.INTERVENTIONS)).getReport().getOptionsList();
            if (!options.isEmpty()) {
                Option option = data.pickValue(options);
                anyone.ask(play(id, Commands.intervention(option.getId(), arguments(data, option))));
            }
        } else if (decision.getOptionsCount() > 0) {
            Option option = data.pickValue(decision.getOptionsList());
            Command answer = Commands.answer(
                    decision, option.getId(), arguments(data, option).toArray(Argument[]::new));
            var query = inquire(id, data.consumeAsciiString(kind > 8 ? 12 : 0));
            query.getInquireBuilder().getQueryBuilder().addAllSubjects(kind > 8 ? numbers(data) : List.of());
            if (kind == 10) {
                query.getInquireBuilder().getQueryBuilder().setAnswer(answer.getAnswer());
            }
            decider.ask(kind > 8 ? query : play(id, answer));
        }
    }

    private static List<Argument> arguments(FuzzedDataProvider data, Option option) {
        return option.getParametersList().stream()
                .map(parameter -> argument(data, option, parameter))
                .toList();
    }

    private static Argument argument(FuzzedDataProvider data, Option option, Parameter parameter) {
        Argument.Builder argument = Argument.newBuilder().setName(parameter.getName());
        Optional<Argument> legal = RandomAnswers.arguments(option, new SplittableRandom(data.consumeByte())).stream()
                .filter(given -> given.getName().equals(parameter.getName()))
                .findFirst();
        if (legal.isPresent() && !data.consumeBoolean()) {
            return legal.get();
        }
        return (switch (parameter.getKindCase()) {
                    case NUMBER -> argument.setNumber(number(data));
                    case ENTITIES ->
                        argument.setEntities(EntityList.newBuilder().addAllIds(numbers(data)));
                    case PLACEMENT -> argument.setPlacement(placement(data));
                    case CHOICE -> argument.setChoice(data.consumeString(20));
                    default -> argument.setText(data.consumeString(200));
                })
                .build();
    }

    private static Placement.Builder placement(FuzzedDataProvider data) {
        Placement.Builder placement = Placement.newBuilder();
        for (int entity : numbers(data)) {
            Route.Builder route = placement.addRoutesBuilder().setEntity(entity);
            IntStream.range(0, data.consumeInt(1, 3)).forEach(count -> route.addPoints(point(data)));
        }
        return placement.getRoutesCount() > 0 ? placement : placement.setToward(point(data));
    }

    private static Point point(FuzzedDataProvider data) {
        return Point.newBuilder().setX(number(data)).setY(number(data)).build();
    }

    private static List<Integer> numbers(FuzzedDataProvider data) {
        return IntStream.range(0, data.consumeInt(0, 5))
                .mapToObj(count -> number(data))
                .toList();
    }

    private static int number(FuzzedDataProvider data) {
        return data.consumeInt() >> (8 * data.consumeInt(0, 3));
    }
}
