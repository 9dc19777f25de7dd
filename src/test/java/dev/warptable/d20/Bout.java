package dev.warptable.d20;

import static dev.warptable.engine.Commands.choice;
import static dev.warptable.engine.Commands.number;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.protobuf.ByteString;
import dev.warptable.encounter.map.Points;
import dev.warptable.encounter.state.Encounter;
import dev.warptable.engine.Commands;
import dev.warptable.engine.MatchState;
import dev.warptable.engine.Referee;
import dev.warptable.engine.RefusedException;
import dev.warptable.engine.Views;
import dev.warptable.engine.dice.DiceStream;
import dev.warptable.proto.Argument;
import dev.warptable.proto.Command;
import dev.warptable.proto.Document;
import dev.warptable.proto.Event;
import dev.warptable.proto.Fact;
import dev.warptable.proto.Option;
import dev.warptable.proto.Outcome;
import dev.warptable.proto.Placement;
import dev.warptable.proto.Setup;
import dev.warptable.proto.Step;
import dev.warptable.proto.d20.D20Event;
import dev.warptable.proto.d20.Loss;
import dev.warptable.proto.encounter.Effect;
import dev.warptable.proto.encounter.Figure;
import dev.warptable.proto.encounter.Scene;
import dev.warptable.proto.table.Point;
import dev.warptable.proto.table.Route;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An encounter on listed dice. People act in the order given, players first, and nobody starts flat-footed. */
final class Bout {
    static final int GM = Encounter.GAME_MASTER;
    static final Argument DEFENSIVELY = choice("manner", "defensively");
    private static final ObjectMapper JSON = new ObjectMapper();

    final Referee referee;
    final List<Step> steps = new ArrayList<>();
    MatchState state;
    private final Deque<Integer> faces = new ArrayDeque<>();
    private final DiceStream dice = new DiceStream() {
        @Override
        public int roll(int sides) {
            assertThat(faces).as("dice for a d%d, after %s", sides, story(GM)).isNotEmpty();
            assertThat(faces.peek())
                    .as("a d%d's face, after %s", sides, story(GM))
                    .isBetween(1, sides);
            return faces.remove();
        }

        @Override
        public int position() {
            return 0;
        }

        @Override
        public void seek(int position) {}
    };

    /** The extras are further fields of the encounter file, or the map's walls. */
    Bout(String extras, Person... people) {
        referee = referee(extras, people);
        state = MatchState.empty(referee.seatNames().size());
        if (!extras.contains("exploring")) {
            IntStream.range(0, people.length).forEach(i -> faces.add(20 - 6 * i));
        }
        apply(referee.begin(dice));
    }

    static Referee referee(String extras, Person... people) {
        var players = Stream.of(people).filter(person -> person.player).toList();
        var file = Person.yaml("{title: A test, map: {width: 1000, height: 100}, " + extras + "}");
        if (file.has("walls")) {
            file.withObject("/map").set("walls", file.remove("walls"));
        }
        file.withObject("/map")
                .set(
                        "entrances",
                        JSON.valueToTree(players.stream().map(Person::spot).toList()));
        Stream.of(people).filter(person -> !person.player).forEach(person -> {
            file.withArray("characters").add(person.file);
            file.withArray("cast").addObject().put("character", person.name).set("at", JSON.valueToTree(person.spot()));
        });
        var documents = Stream.concat(Stream.of(file), players.stream().map(person -> person.file))
                .map(json -> document(json.toString()))
                .toList();
        return new Referee(new D20().load(new D20().pin(Setup.getDefaultInstance(), documents)));
    }

    static Document document(String text) {
        return Document.newBuilder()
                .setName("test.yaml")
                .setContent(ByteString.copyFromUtf8(text))
                .build();
    }

    static Bout of(Person... people) {
        var bout = new Bout("", people);
        Stream.of(people).skip(1).forEach(person -> bout.lift(person.name, "Flat-footed"));
        return bout;
    }

    static Bout exploring(Person... people) {
        return new Bout("exploring: true", people);
    }

    /** They must all be used by the time that the next action is asked for. */
    Bout dice(int... next) {
        Arrays.stream(next).forEach(faces::add);
        return this;
    }

    private void apply(Outcome outcome) {
        steps.add(outcome.getStep());
        state = state.apply(outcome);
    }

    private Bout play(int seat, Command command) {
        apply(referee.play(state, seat, command, dice));
        if (asking().equals("round.DECIDED")) {
            return act("fight-on");
        }
        if (List.of("turn.ACT", "scene.FREE").contains(asking())) {
            assertThat(faces).as("dice left over after %s", story(GM)).isEmpty();
        }
        return this;
    }

    String asking() {
        return state.decision().getKind();
    }

    List<String> verbs() {
        return state.decision().getOptionsList().stream()
                .map(option -> option.getId().replaceFirst(":\\d+$", ""))
                .toList();
    }

    Option option(String verb) {
        return state.decision().getOptions(verbs().indexOf(verb));
    }

    Bout act(String verb, Argument... arguments) {
        String id = verbs().contains(verb) ? option(verb).getId() : verb + ":" + id(acting());
        return play(state.decision().getSeat(), Commands.answer(state.decision(), id, arguments));
    }

    /** Such as "arcane/fireball". */
    Bout cast(String power, Argument... arguments) {
        return act("cast/" + power, arguments);
    }

    /** Casts outside initiative. */
    Bout by(String name, String power, Argument... arguments) {
        return intervene(figure(name).getController(), "cast/" + power + ":" + id(name), arguments);
    }

    /** Why the option is refused. */
    String refusal(String verb, Argument... arguments) {
        var before = state;
        var refused = assertThrows(RefusedException.class, () -> act(verb, arguments));
        assertThat(state).isSameAs(before);
        return refused.getMessage();
    }

    /** Ends turns until this character is next asked anything. */
    Bout until(String name) {
        do {
            act("end-turn");
        } while (!acting().equals(name));
        return this;
    }

    Bout intervene(int seat, String option, Argument... arguments) {
        return play(seat, Commands.intervention(option, List.of(arguments)));
    }

    Bout set(String name, String condition) {
        return intervene(GM, "condition", who("figures", name), choice("condition", condition));
    }

    Bout lift(String name, String effect) {
        return intervene(GM, "lift:" + id(name), choice("effect", effect));
    }

    Bout damage(String name, int amount, String kind) {
        return intervene(GM, "damage", who("figures", name), number("amount", amount), choice("kind", kind));
    }

    Bout pass(int rounds) {
        return act("pass-time", number("amount", rounds));
    }

    Argument who(String parameter, String... names) {
        return Commands.entities(parameter, Stream.of(names).map(this::id).toArray(Integer[]::new));
    }

    Argument on(String... names) {
        return who("targets", names);
    }

    static Point square(int column, int row) {
        return Points.at(500 * column + 250, 500 * row + 250);
    }

    static Argument toward(String parameter, int column, int row) {
        return Argument.newBuilder()
                .setName(parameter)
                .setPlacement(Placement.newBuilder().setToward(square(column, row)))
                .build();
    }

    static Argument route(String parameter, Point... points) {
        return Argument.newBuilder()
                .setName(parameter)
                .setPlacement(
                        Placement.newBuilder().addRoutes(Route.newBuilder().addAllPoints(List.of(points))))
                .build();
    }

    int id(String name) {
        return state.table().all().stream()
                .filter(entity -> entity.getEncounter().getFigure().getName().equals(name))
                .findFirst()
                .orElseThrow()
                .getId();
    }

    Figure figure(String name) {
        return state.table().get(id(name)).getEncounter().getFigure();
    }

    private Scene scene() {
        return state.table().get(1).getEncounter().getScene();
    }

    private String nameOf(int id) {
        return state.table().get(id).getEncounter().getFigure().getName();
    }

    String acting() {
        return nameOf(scene().getActing());
    }

    List<String> order() {
        return scene().getOrderList().stream().map(this::nameOf).toList();
    }

    List<String> effects(String name) {
        return figure(name).getEffectsList().stream().map(Effect::getName).toList();
    }

    /** The sheet's lines with that name, joined. */
    String fact(String name, String fact) {
        return referee.query(state, GM, Commands.query("sheet", id(name))).getFactsList().stream()
                .filter(each -> each.getName().equals(fact))
                .map(Fact::getValue)
                .collect(Collectors.joining("\n"));
    }

    int total(String name, String fact) {
        return Integer.parseInt(fact(name, fact).split(" ", -1)[0]);
    }

    int hp(String name) {
        return total(name, "hit points");
    }

    private Stream<D20Event> events() {
        return steps.stream().flatMap(step -> step.getEventsList().stream()).map(Event::getD20);
    }

    /** Every DC so far, in order. */
    List<Integer> dcs() {
        return events().filter(
                        event -> event.hasDifficulty() || event.getChecked().hasDc())
                .map(event -> event.getDifficulty().getDc() + event.getChecked().getDc())
                .toList();
    }

    List<Loss> losses() {
        return events().filter(D20Event::hasCastLost)
                .map(event -> event.getCastLost().getLoss())
                .toList();
    }

    List<String> manifested() {
        return events().filter(D20Event::hasManifested)
                .map(event -> event.getManifested().getPower())
                .toList();
    }

    String story(int viewer) {
        return steps.stream()
                .flatMap(step -> referee.narrate(Views.of(step, viewer), state.table()).stream())
                .collect(Collectors.joining("\n"));
    }
}
