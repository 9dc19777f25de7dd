package dev.warptable.cli.stored;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.cli.stored.Manifest.Kind;
import dev.warptable.cli.stored.Position.Move;
import dev.warptable.engine.dice.KeyedDice;
import dev.warptable.proto.Terms;
import dev.warptable.sdk.MatchChat;
import dev.warptable.sdk.RemoteMatch;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;

/** Plays positions onto a server, and lists the matches for the manifest. */
final class MatchStager {
    private final Players players;
    private final Secrets secrets;
    private final List<Manifest.Match> matches = new ArrayList<>();
    private final List<Runnable> lastMoves = new ArrayList<>();

    /** The server's source of dice secrets: those of the position being staged, and otherwise fresh ones. */
    static final class Secrets implements Supplier<byte[]> {
        private final Queue<byte[]> next = new ConcurrentLinkedQueue<>();

        @Override
        public byte[] get() {
            return Objects.requireNonNullElseGet(next.poll(), KeyedDice::freshSecret);
        }
    }

    MatchStager(Players players, Secrets secrets) {
        this.players = players;
        this.secrets = secrets;
    }

    /** Seats the first of the names, and plays all the position's moves but the last. */
    List<RemoteMatch> stage(Position position, Terms terms, List<String> names, Kind kind, String covers) {
        Lineup lineup = position.lineup();
        List<String> seated = names.subList(0, lineup.documents().size());
        secrets.next.addAll(position.secrets());
        RemoteMatch first = players.get(seated.get(0))
                .create(lineup.setup(), terms, lineup.documents().get(0))
                .join();
        List<RemoteMatch> seats = new ArrayList<>(List.of(first));
        for (String name : seated.subList(1, seated.size())) {
            seats.add(players.get(name)
                    .join(first.invitation(), lineup.documents().get(seats.size()))
                    .join());
        }
        List<Move> moves = position.moves();
        int last = Math.max(0, moves.size() - 1);
        play(seats, moves.subList(0, last));
        Runnable finish = () -> {
            play(seats, moves.subList(last, moves.size()));
            assertThat(Survey.watch(players.get(seated.get(0)), first.id())
                            .view()
                            .table()
                            .all())
                    .isEqualTo(position.state().table().seenBy(0).all());
        };
        if (kind == Kind.OVER) {
            finish.run();
        } else {
            lastMoves.add(finish);
        }
        list(first.id(), kind, seated, covers);
        return seats;
    }

    private static void play(List<RemoteMatch> seats, List<Move> moves) {
        moves.forEach(move -> seats.get(move.seat()).play(move.command()).join());
    }

    /** Brings every live match to its position. Until they are folded, these moves are in the journal alone. */
    void playLastMoves() {
        lastMoves.forEach(Runnable::run);
    }

    /** Each of its players also says a line. */
    void list(String id, Kind kind, List<String> seated, String covers) {
        matches.add(new Manifest.Match(id, kind, seated, covers));
        for (String name : seated) {
            MatchChat chat = players.get(name).chat(id, line -> {}).join();
            chat.say("Good luck from " + name + " ⚔")
                    .thenCompose(MatchChat::leave)
                    .join();
        }
    }

    List<Manifest.Match> matches() {
        return matches;
    }
}
