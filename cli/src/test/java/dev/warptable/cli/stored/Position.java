package dev.warptable.cli.stored;

import dev.warptable.engine.StageNames;
import dev.warptable.engine.dice.MatchDice;
import dev.warptable.engine.flow.Referee;
import dev.warptable.engine.state.MatchState;
import dev.warptable.proto.Command;
import dev.warptable.sdk.Offer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;

/** A match state, with the dice secrets and the commands that bring a server's match to the same state. */
record Position(Lineup lineup, Referee referee, List<byte[]> secrets, List<Move> moves, MatchState state) {
    /** What every seat adds to the dice. */
    static final String ENTROPY = "stored";

    static final String COUNTER_TO_A_COUNTER = "a counter to a counter";

    private static final int MID_GAME_MOVES = 80;

    record Move(int seat, Command command) {}

    static Position start(Lineup lineup, Referee referee, SplittableRandom random) {
        List<byte[]> secrets = List.of(new byte[32], new byte[32]);
        secrets.forEach(random::nextBytes);
        Position empty = new Position(
                lineup,
                referee,
                secrets,
                List.of(),
                MatchState.empty(lineup.documents().size()));
        return new Position(lineup, referee, secrets, List.of(), empty.state.apply(referee.begin(empty.dice())));
    }

    Position after(Move move) {
        MatchState next = state.apply(referee.play(state, move.seat, move.command, dice()));
        List<Move> played = new ArrayList<>(moves);
        played.add(move);
        return new Position(lineup, referee, secrets, played, next);
    }

    private MatchDice dice() {
        return new MatchDice(
                HexFormat.of().formatHex(secrets.get(0)),
                HexFormat.of().formatHex(secrets.get(1)),
                Collections.nCopies(state.seats(), ENTROPY));
    }

    List<String> stack() {
        return StageNames.waitingIn(state);
    }

    List<String> verbs() {
        return Offer.in(state.decision()).stream().map(Offer::verb).distinct().toList();
    }

    /** What storing this position would put to the test. */
    Set<String> features() {
        Set<String> features = new TreeSet<>();
        List<String> stack = stack();
        features.add(feature("asks " + state.decision().getKind()));
        for (String stage : stack.subList(0, stack.size() - 1)) {
            features.add(feature("resumes " + stage));
            if (Collections.frequency(stack, stage) > 1) {
                features.add(feature("nests " + stage));
            }
        }
        if (moves.size() >= MID_GAME_MOVES) {
            features.add(feature("mid-game in " + lineup.name()));
        }
        if (verbs().contains("counter")
                && Collections.frequency(stack, stack.get(stack.size() - 1)) > 1
                && isCountering()) {
            features.add(feature(COUNTER_TO_A_COUNTER));
        }
        return features;
    }

    private String feature(String words) {
        return lineup.setup().getRuleset() + ": " + words;
    }

    /** The last command but one is the counter, since the watcher has since identified it. */
    private boolean isCountering() {
        return moves.size() > 1
                && moves.get(moves.size() - 2).command.getAnswer().getOption().startsWith("counter/");
    }
}
