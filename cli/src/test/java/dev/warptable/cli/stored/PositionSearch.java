package dev.warptable.cli.stored;

import dev.warptable.cli.stored.Position.Move;
import dev.warptable.engine.RefusedException;
import dev.warptable.engine.decision.RandomAnswers;
import dev.warptable.engine.flow.Referee;
import dev.warptable.engine.state.MatchState;
import dev.warptable.proto.Command;
import dev.warptable.proto.Intervention;
import dev.warptable.proto.Option;
import dev.warptable.proto.Query;
import dev.warptable.sdk.Answers;
import dev.warptable.sdk.LocalMatch;
import dev.warptable.sdk.Offer;
import dev.warptable.sdk.bots.BundledBot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;

/**
 * Finds short ways to every stage that a match can wait in. It plays on at random from one position of each kind that
 * it has met, so a rare kind gets as many tries as a common one.
 */
final class PositionSearch {
    private static final int TRIES = 2500;
    private static final int MOVES_IN_A_TRY = 20;

    private final SplittableRandom random = new SplittableRandom(1);
    private final Map<String, Position> shortestByFeature = new TreeMap<>();
    private final Map<String, Position> deepestByRuleset = new TreeMap<>();

    private PositionSearch() {}

    /** Few positions that have, between them, every feature that was met, and each ruleset's deepest stack. */
    static List<Position> covering(List<Lineup> lineups) {
        PositionSearch search = new PositionSearch();
        lineups.forEach(search::explore);
        List<Position> chosen = new ArrayList<>(search.deepestByRuleset.values());
        Set<String> wanted = new HashSet<>(search.shortestByFeature.keySet());
        chosen.forEach(position -> wanted.removeAll(position.features()));
        while (!wanted.isEmpty()) {
            Position best = Collections.max(
                    search.shortestByFeature.values(),
                    Comparator.comparingLong(position -> position.features().stream()
                            .filter(wanted::contains)
                            .count()));
            chosen.add(best);
            wanted.removeAll(best.features());
        }
        return chosen;
    }

    /** Where the eager bot has got to after so many answers. */
    static Position eagerly(Lineup lineup, int answers) {
        SplittableRandom random = new SplittableRandom(answers);
        Position position = Position.start(lineup, new Referee(lineup.rules()), random);
        for (int i = 0; i < answers; i++) {
            position = position.after(eagerAnswer(position, random));
        }
        return position;
    }

    private void explore(Lineup lineup) {
        Referee referee = new Referee(lineup.rules());
        Map<String, Position> shortestByKind = new HashMap<>();
        List<String> kinds = new ArrayList<>();
        for (int tried = 0; tried < TRIES; tried++) {
            Position position =
                    tried % 20 == 0 ? Position.start(lineup, referee, random) : shortestByKind.get(any(kinds));
            for (int played = 0; played < MOVES_IN_A_TRY && !position.state().isOver(); played++) {
                String kind = position.stack() + " " + position.verbs() + " "
                        + position.moves().size() / 40;
                if (!shortestByKind.containsKey(kind)) {
                    kinds.add(kind);
                }
                shortestByKind.merge(kind, position, PositionSearch::shorter);
                keep(position);
                position = afterAnyMove(position);
            }
        }
    }

    private void keep(Position position) {
        position.features().forEach(feature -> shortestByFeature.merge(feature, position, PositionSearch::shorter));
        deepestByRuleset.merge(
                position.lineup().setup().getRuleset(),
                position,
                (kept, met) -> met.stack().size() > kept.stack().size() ? met : kept);
    }

    private static Position shorter(Position kept, Position met) {
        return met.moves().size() < kept.moves().size() ? met : kept;
    }

    /** An intervention at random may change nothing, which the rules refuse. */
    private Position afterAnyMove(Position position) {
        try {
            return position.after(anyMove(position));
        } catch (RefusedException refused) {
            return position;
        }
    }

    private Move anyMove(Position position) {
        MatchState state = position.state();
        if (random.nextInt(20) == 0) {
            int seat = random.nextInt(state.seats());
            Query query = Query.newBuilder().setKind(Referee.INTERVENTIONS).build();
            List<Option> options = position.referee().query(state, seat, query).getOptionsList();
            if (!options.isEmpty()) {
                Option option = any(options);
                Intervention.Builder intervention = Intervention.newBuilder()
                        .setOption(option.getId())
                        .addAllArguments(RandomAnswers.arguments(option, random));
                return new Move(
                        seat, Command.newBuilder().setIntervention(intervention).build());
            }
        }
        if (random.nextBoolean()) {
            return eagerAnswer(position, random);
        }
        // The verb comes first, so that one with few options is tried as often as any.
        String verb = any(position.verbs());
        Offer offer = any(Offer.in(state.decision()).stream()
                .filter(each -> each.verb().equals(verb))
                .toList());
        return new Move(
                state.decision().getSeat(),
                Answers.command(RandomAnswers.taking(state.decision(), offer.option(), random)));
    }

    private static Move eagerAnswer(Position position, SplittableRandom random) {
        MatchState state = position.state();
        var situation = LocalMatch.situation(position.lineup().setup(), position.referee(), state, Optional.empty());
        return new Move(
                state.decision().getSeat(),
                Answers.command(BundledBot.EAGER.create(random.nextLong()).decide(situation)));
    }

    private <T> T any(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}
