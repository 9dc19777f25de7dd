package dev.warptable.encounter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.protobuf.ByteString;
import dev.warptable.encounter.state.Encounter;
import dev.warptable.engine.Commands;
import dev.warptable.engine.RefusedException;
import dev.warptable.engine.dice.DiceStream;
import dev.warptable.engine.flow.Referee;
import dev.warptable.engine.state.MatchState;
import dev.warptable.proto.Argument;
import dev.warptable.proto.Command;
import dev.warptable.proto.Document;
import dev.warptable.proto.Event;
import dev.warptable.proto.Outcome;
import dev.warptable.proto.Placement;
import dev.warptable.proto.Step;
import dev.warptable.proto.encounter.Figure;
import dev.warptable.proto.encounter.Scene;
import dev.warptable.proto.table.Point;
import dev.warptable.proto.table.Route;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.function.Executable;

/**
 * An encounter on listed dice, played through the referee.
 *
 * @param <S> the ruleset's own fixture, which calls return
 */
public abstract class Sitting<S extends Sitting<S>> {
    public static final int GM = Encounter.GAME_MASTER;

    public final Referee referee;
    public final List<Step> steps = new ArrayList<>();
    public MatchState state;

    private final Deque<Integer> faces = new ArrayDeque<>();
    private final DiceStream dice = new DiceStream() {
        @Override
        public int roll(int sides) {
            assertThat(faces)
                    .as(() -> "dice for a d" + sides + ", after " + told(GM))
                    .isNotEmpty();
            assertThat(faces.peek())
                    .as(() -> "a d" + sides + "'s face, after " + told(GM))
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

    protected Sitting(Referee referee) {
        this.referee = referee;
        this.state = MatchState.empty(referee.seatNames().size());
    }

    /** {@link #apply}, and then whatever the fixture does unasked. */
    protected abstract S play(int seat, Command command);

    /** What the viewer has been told so far. */
    protected abstract List<String> told(int viewer);

    public static Document document(String name, String text) {
        return Document.newBuilder()
                .setName(name)
                .setContent(ByteString.copyFromUtf8(text))
                .build();
    }

    /** They must all be used by the time that the next action is asked for. */
    @SuppressWarnings("unchecked")
    public S dice(int... next) {
        Arrays.stream(next).forEach(faces::add);
        return (S) this;
    }

    protected void begin() {
        keep(referee.begin(dice));
    }

    protected void apply(int seat, Command command) {
        keep(referee.play(state, seat, command, dice));
    }

    private void keep(Outcome outcome) {
        steps.add(outcome.getStep());
        state = state.apply(outcome);
    }

    protected void assertDiceUsed() {
        assertThat(faces).as(() -> "dice left over after " + told(GM)).isEmpty();
    }

    /** Asserts that the command changes nothing, and gives the reason. */
    protected String refusalOf(Executable command) {
        var before = state;
        var refused = assertThrows(RefusedException.class, command);
        assertThat(state).isSameAs(before);
        return refused.getMessage();
    }

    public S intervene(int seat, String option, Argument... arguments) {
        return play(seat, Commands.intervention(option, List.of(arguments)));
    }

    public Argument who(String parameter, String... names) {
        return Commands.entities(parameter, Stream.of(names).map(this::id).toArray(Integer[]::new));
    }

    protected static Argument toward(String parameter, Point point) {
        return Argument.newBuilder()
                .setName(parameter)
                .setPlacement(Placement.newBuilder().setToward(point))
                .build();
    }

    public static Argument route(String parameter, Point... points) {
        return Argument.newBuilder()
                .setName(parameter)
                .setPlacement(
                        Placement.newBuilder().addRoutes(Route.newBuilder().addAllPoints(List.of(points))))
                .build();
    }

    public String asking() {
        return state.decision().getKind();
    }

    /** The pending options, without their subjects. */
    public List<String> verbs() {
        return state.decision().getOptionsList().stream()
                .map(option -> option.getId().replaceFirst(":\\d+$", ""))
                .toList();
    }

    public Scene scene() {
        return state.table().get(1).getEncounter().getScene();
    }

    public String acting() {
        return figure(scene().getActing()).getName();
    }

    public int id(String name) {
        return state.table().all().stream()
                .filter(entity -> entity.getEncounter().getFigure().getName().equals(name))
                .findFirst()
                .orElseThrow()
                .getId();
    }

    protected Figure figure(int id) {
        return state.table().get(id).getEncounter().getFigure();
    }

    public Figure figure(String name) {
        return figure(id(name));
    }

    public Stream<Event> events() {
        return steps.stream().flatMap(step -> step.getEventsList().stream());
    }
}
