package dev.warptable.d20;

import static dev.warptable.engine.Commands.choice;
import static dev.warptable.engine.Commands.number;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.warptable.encounter.Sitting;
import dev.warptable.encounter.map.Points;
import dev.warptable.engine.Commands;
import dev.warptable.engine.flow.Referee;
import dev.warptable.engine.state.Views;
import dev.warptable.proto.Argument;
import dev.warptable.proto.Command;
import dev.warptable.proto.Document;
import dev.warptable.proto.Event;
import dev.warptable.proto.Fact;
import dev.warptable.proto.Option;
import dev.warptable.proto.Setup;
import dev.warptable.proto.d20.D20Event;
import dev.warptable.proto.d20.Loss;
import dev.warptable.proto.encounter.Effect;
import dev.warptable.proto.table.Point;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An encounter on listed dice. People act in the order given, players first, and nobody starts flat-footed. */
final class Bout extends Sitting<Bout> {
    static final Argument DEFENSIVELY = choice("manner", "defensively");
    private static final ObjectMapper JSON = new ObjectMapper();

    /** The extras are further fields of the encounter file, or the map's walls. */
    Bout(String extras, Person... people) {
        super(referee(extras, people));
        if (!extras.contains("exploring")) {
            IntStream.range(0, people.length).forEach(i -> dice(20 - 6 * i));
        }
        begin();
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
        return new Referee(new D20Ruleset().load(new D20Ruleset().pin(Setup.getDefaultInstance(), documents)));
    }

    static Document document(String text) {
        return document("test.yaml", text);
    }

    static Bout of(Person... people) {
        var bout = new Bout("", people);
        Stream.of(people).skip(1).forEach(person -> bout.lift(person.name, "Flat-footed"));
        return bout;
    }

    static Bout exploring(Person... people) {
        return new Bout("exploring: true", people);
    }

    @Override
    protected Bout play(int seat, Command command) {
        apply(seat, command);
        if (asking().equals("round.DECIDED")) {
            return act("fight-on");
        }
        if (List.of("turn.ACT", "scene.FREE").contains(asking())) {
            assertDiceUsed();
        }
        return this;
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
        return refusalOf(() -> act(verb, arguments));
    }

    /** Ends turns until this character is next asked anything. */
    Bout until(String name) {
        do {
            act("end-turn");
        } while (!acting().equals(name));
        return this;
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

    Argument on(String... names) {
        return who("targets", names);
    }

    static Point square(int column, int row) {
        return Points.at(500 * column + 250, 500 * row + 250);
    }

    static Argument toward(String parameter, int column, int row) {
        return toward(parameter, square(column, row));
    }

    List<String> order() {
        return scene().getOrderList().stream().map(id -> figure(id).getName()).toList();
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

    private Stream<D20Event> ownEvents() {
        return events().map(Event::getD20);
    }

    /** Every DC so far, in order. */
    List<Integer> dcs() {
        return ownEvents()
                .filter(event -> event.hasDifficulty() || event.getChecked().hasDc())
                .map(event -> event.getDifficulty().getDc() + event.getChecked().getDc())
                .toList();
    }

    List<Loss> losses() {
        return ownEvents()
                .filter(D20Event::hasCastLost)
                .map(event -> event.getCastLost().getLoss())
                .toList();
    }

    List<String> manifested() {
        return ownEvents()
                .filter(D20Event::hasManifested)
                .map(event -> event.getManifested().getPower())
                .toList();
    }

    String story(int viewer) {
        return String.join("\n", told(viewer));
    }

    @Override
    protected List<String> told(int viewer) {
        return steps.stream()
                .flatMap(step -> referee.narrate(Views.of(step, viewer), state.table()).stream())
                .toList();
    }
}
