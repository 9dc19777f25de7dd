package dev.warptable.engine;

import com.fasterxml.jackson.databind.JsonNode;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.engine.decision.Parameters;
import dev.warptable.engine.flow.Flow;
import dev.warptable.engine.flow.Procedure;
import dev.warptable.engine.flow.Rules;
import dev.warptable.engine.state.Audience;
import dev.warptable.engine.state.Draft;
import dev.warptable.engine.state.Entities;
import dev.warptable.proto.Catalogue;
import dev.warptable.proto.Document;
import dev.warptable.proto.Entity;
import dev.warptable.proto.Event;
import dev.warptable.proto.Fact;
import dev.warptable.proto.Query;
import dev.warptable.proto.Report;
import dev.warptable.proto.Setup;
import dev.warptable.proto.table.Roll;
import dev.warptable.proto.table.Tally;
import java.util.List;

/**
 * A three-seat game with what a battle lacks. Each seat holds a secret die. On its turn a seat stakes; the others may
 * counter, and a counter may be countered. An uncountered stake scores. Any seat may secretly re-roll its die at any time.
 */
public final class Wager implements Ruleset, Rules<Wager.Game> {
    public static final Setup SETUP = Setup.newBuilder().setRuleset("wager").build();
    public static final int SEATS = 3;
    public static final int GOAL = 8;
    public static final int TURN = 1;
    public static final int OUT = -1;

    public record Game(Draft draft, Flow<Game> flow) {
        int value(int id) {
            return draft.get(id).getTally().getValue();
        }

        void set(int id, String name, int value) {
            draft.put(Entity.newBuilder().setId(id).setTally(tally(name, value)).build());
        }

        int create(String name, int value) {
            int id = draft.freeId(Audience.EVERYONE);
            set(id, name, value);
            return id;
        }

        void say(String name, int value) {
            draft.emit(Event.newBuilder().setTally(tally(name, value)).build());
        }

        int after(int seat) {
            int next = (seat + 1) % SEATS;
            return value(score(next)) == OUT ? after(next) : next;
        }
    }

    public static int score(int seat) {
        return 2 + seat;
    }

    public static int counters(int seat) {
        return 5 + seat;
    }

    public static int secret(int seat) {
        return Audience.firstEntityId(Audience.seat(seat));
    }

    private static Tally tally(String name, int value) {
        return Tally.newBuilder().setName(name).setValue(value).build();
    }

    // An act's value is its seat, or OUT once it has been countered.
    private static final Procedure<Game> STAKE =
            new Procedure<Game>("stake").stage("WINDOW", Wager::openWindow).stage("SCORE", Wager::scoreStake);
    private static final Procedure<Game> WINDOW =
            new Procedure<Game>("window").decision("COUNTER", Wager::offerCounter, Wager::counter);
    private static final Procedure<Game> COUNTER =
            new Procedure<Game>("counter").stage("WINDOW", Wager::openWindow).stage("CANCEL", Wager::cancel);
    private static final Procedure<Game> TURNS = new Procedure<Game>("turn")
            .decision("STAKE", Wager::offerStake, Wager::stake)
            .stage("NEXT", (game, unused) -> {
                game.set(TURN, "turn", game.after(game.value(TURN)));
                game.flow.goTo("STAKE");
            });

    private static void offerStake(Game game, int unused, Offers offers) {
        int seat = game.value(TURN);
        if (game.value(score(seat)) != OUT) {
            offers.ask(seat, "Your die shows " + game.value(secret(seat)));
            offers.showOnlyTo(Audience.seat(seat));
            offers.add("stake", 0, "Stake")
                    .addParameters(Parameters.number("amount", "The stake", 1, game.value(secret(seat)), 1));
            offers.allows("fold", 0, "Nobody folds in this game.");
        }
    }

    private static void stake(Game game, int unused, Choice choice) {
        int seat = game.value(TURN);
        game.say("stake", choice.number("amount"));
        game.flow.call(STAKE, game.create(Integer.toString(choice.number("amount")), seat));
    }

    private static void openWindow(Game game, int act) {
        game.flow.call(WINDOW, act);
    }

    private static void offerCounter(Game game, int act, Offers offers) {
        int seat = game.after(game.value(act));
        if (game.value(counters(seat)) > 0) {
            offers.ask(seat, "Counter?");
            offers.asReaction(true);
            offers.add("counter", act, "Counter");
            offers.orElse("pass", "Pass");
        }
    }

    private static void counter(Game game, int act, Choice choice) {
        if (choice.verb().equals("counter")) {
            int seat = game.after(game.value(act));
            game.set(counters(seat), "counters", game.value(counters(seat)) - 1);
            game.say("counter", seat);
            game.flow.call(COUNTER, game.create(Integer.toString(act), seat));
        }
    }

    private static int nameOf(Game game, int act) {
        return Integer.parseInt(game.draft.get(act).getTally().getName());
    }

    private static void cancel(Game game, int act) {
        if (game.value(act) != OUT) {
            int victim = nameOf(game, act);
            game.set(victim, Integer.toString(nameOf(game, victim)), OUT);
        }
        game.draft.remove(act);
    }

    private static void scoreStake(Game game, int act) {
        int seat = game.value(act);
        if (seat != OUT && game.value(score(seat)) != OUT) {
            game.set(score(seat), "score", game.value(score(seat)) + nameOf(game, act));
            rollSecret(game, seat);
            if (game.value(score(seat)) >= GOAL) {
                game.draft.finish(List.of(seat), "Reached " + GOAL + ".");
            }
        }
        game.draft.remove(act);
    }

    private static void rollSecret(Game game, int seat) {
        int face = game.draft.roll(6, Audience.seat(seat));
        game.set(secret(seat), "secret", face);
        game.draft.emit(Event.newBuilder()
                .setAudience(Audience.seat(seat))
                .addRolls(Roll.newBuilder().addDice(face).setSides(6).setSeat(seat))
                .setTally(tally("secret", face))
                .build());
    }

    @Override
    public List<String> seatNames() {
        return List.of("North", "East", "West");
    }

    @Override
    public List<Procedure<Game>> procedures() {
        return List.of(TURNS, STAKE, WINDOW, COUNTER);
    }

    @Override
    public Game context(Draft draft, Flow<Game> flow) {
        return new Game(draft, flow);
    }

    @Override
    public void begin(Game game) {
        game.set(TURN, "turn", 0);
        for (int seat = 0; seat < SEATS; seat++) {
            game.set(score(seat), "score", 0);
            game.set(counters(seat), "counters", 2);
            rollSecret(game, seat);
        }
        game.flow.call(TURNS, 0);
    }

    @Override
    public void concede(Game game, int seat) {
        game.set(score(seat), "score", OUT);
        int next = game.after(seat);
        if (game.after(next) == next) {
            game.draft.finish(List.of(next), "The others conceded.");
        }
    }

    @Override
    public void interventions(Game game, int seat, Offers offers) {
        offers.add("reroll", 0, "Re-roll my die");
    }

    @Override
    public void intervene(Game game, int seat, Choice choice) {
        rollSecret(game, seat);
    }

    @Override
    public Report query(Game game, int viewer, Query query, Choice choice) {
        if (!query.getKind().equals("tallies")) {
            throw RefusedException.malformed("No such query.");
        }
        var report = Report.newBuilder();
        for (var entity : game.draft.all()) {
            report.addFacts(Fact.newBuilder()
                    .setSubject(entity.getId())
                    .setName(entity.getTally().getName())
                    .setValue(Integer.toString(entity.getTally().getValue())));
        }
        return report.build();
    }

    @Override
    public String narrate(Event event, Entities table) {
        return event.getTally().getName() + " " + event.getTally().getValue();
    }

    @Override
    public String id() {
        return "wager";
    }

    @Override
    public int version() {
        return 1;
    }

    @Override
    public Catalogue catalogue() {
        return Catalogue.newBuilder().setRuleset(id()).setTitle("Wager").build();
    }

    @Override
    public List<String> seats(Setup setup) {
        return seatNames();
    }

    @Override
    public String admit(Setup setup, int seat, Document document) {
        return "A die";
    }

    @Override
    public byte[] pin(Setup setup, List<Document> documents) {
        return new byte[] {GOAL};
    }

    @Override
    public Rules<?> load(byte[] pinned) {
        return this;
    }

    @Override
    public JsonNode resolve(JsonNode situation) {
        throw new UnsupportedOperationException("A wager has no checks");
    }
}
