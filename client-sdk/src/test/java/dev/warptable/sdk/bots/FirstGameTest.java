package dev.warptable.sdk.bots;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.proto.Answer;
import dev.warptable.proto.Decision;
import dev.warptable.proto.Event;
import dev.warptable.proto.Option;
import dev.warptable.proto.Setup;
import dev.warptable.proto.table.Point;
import dev.warptable.sdk.Answers;
import dev.warptable.sdk.Bot;
import dev.warptable.sdk.LocalMatch;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** A newcomer who does as the page's hints say, against the bot that the page seats. {@link #main} gives the figures. */
final class FirstGameTest {
    private static final Setup FIRST_LIGHT =
            Setup.newBuilder().setRuleset("battle").setScenario("first-light").build();
    private static final List<String> HINTED = List.of("nullify", "power/", "return-fire", "move:", "shoot");
    private static final Point BEACON = Point.newBuilder().setX(2000).setY(1400).build();

    /** What it took to see both. A click chooses an option, picks one target or place, or confirms. */
    private record Wait(int decisions, int clicks, int botDecisions, boolean seen) {}

    @Test
    void aNewcomerNearlyAlwaysMeetsACurseAndANullifyAtTheFirstDecision() {
        assertThat(waits(300, false))
                .allMatch(Wait::seen)
                .filteredOn(wait -> wait.decisions() > 1)
                .hasSizeLessThanOrEqualTo(15);
    }

    public static void main(String[] arguments) {
        for (boolean ownNullify : List.of(false, true)) {
            System.out.println(ownNullify ? "Until the newcomer's own Nullify" : "Until a Curse and a Nullify");
            report(waits(Integer.parseInt(arguments[0]), ownNullify));
        }
    }

    private static void report(List<Wait> waits) {
        System.out.println("games that never get there: "
                + waits.stream().filter(wait -> !wait.seen()).count());
        report("decisions", waits, Wait::decisions);
        report("clicks", waits, Wait::clicks);
        report("the bot's decisions", waits, Wait::botDecisions);
    }

    private static void report(String what, List<Wait> waits, ToIntFunction<Wait> measure) {
        int[] sorted = waits.stream().mapToInt(measure).sorted().toArray();
        int games = sorted.length;
        System.out.printf(
                "%s: median %d, 95%% %d, 99%% %d, most %d%n",
                what, sorted[games / 2], sorted[games * 95 / 100], sorted[games * 99 / 100], sorted[games - 1]);
    }

    private static List<Wait> waits(int games, boolean ownNullify) {
        return LongStream.range(0, games)
                .mapToObj(seed -> play(seed, ownNullify))
                .toList();
    }

    private static Wait play(long seed, boolean ownNullify) {
        LocalMatch match = LocalMatch.start(FIRST_LIGHT, seed);
        Bot bot = BundledBot.GREEDY.create(seed);
        List<Event> events = new ArrayList<>();
        int decisions = 0;
        int clicks = 0;
        int botDecisions = 0;
        while (!match.state().isOver() && !showsBoth(events, ownNullify)) {
            Decision decision = match.state().decision();
            if (decision.getSeat() == 0) {
                Answer answer = hinted(decision);
                decisions++;
                clicks += clicksFor(decision, answer);
                events.addAll(match.answer(answer).getEventsList());
            } else {
                botDecisions++;
                events.addAll(match.advance(bot).getEventsList());
            }
        }
        return new Wait(decisions, clicks, botDecisions, showsBoth(events, ownNullify));
    }

    private static boolean showsBoth(List<Event> events, boolean ownNullify) {
        return events.stream().anyMatch(event -> event.getBattle().hasCurse())
                && events.stream()
                        .anyMatch(event -> event.getBattle().hasNullify()
                                && (!ownNullify || event.getRolls(0).getSeat() == 0));
    }

    private static Answer hinted(Decision decision) {
        for (String verb : HINTED) {
            for (Option option : decision.getOptionsList()) {
                if (option.getId().startsWith(verb)) {
                    return switch (verb) {
                        case "power/" -> atEveryTarget(decision, option);
                        case "move:" -> Answers.taking(decision, option, Answers.toward("to", BEACON));
                        default -> Answers.taking(decision, option);
                    };
                }
            }
        }
        return Answers.byDefault(decision);
    }

    private static Answer atEveryTarget(Decision decision, Option power) {
        var targets = power.getParameters(0).getEntities();
        int count = Math.min(targets.getMax(), targets.getCandidatesCount());
        return Answers.taking(
                decision,
                power,
                Answers.entities("target", targets.getCandidatesList().subList(0, count)));
    }

    private static int clicksFor(Decision decision, Answer answer) {
        boolean hasForm = decision.getOptionsList().stream()
                .anyMatch(option -> option.getId().equals(answer.getOption()) && option.getParametersCount() > 0);
        int targets = answer.getArgumentsList().stream()
                .mapToInt(argument -> argument.getEntities().getIdsCount())
                .sum();
        return hasForm ? 2 + Math.max(1, targets) : 1;
    }
}
