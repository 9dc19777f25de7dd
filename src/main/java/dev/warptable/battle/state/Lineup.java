package dev.warptable.battle.state;

import dev.warptable.battle.army.Rule;
import dev.warptable.battle.geometry.Shape;
import dev.warptable.battle.pack.BattleContent;
import dev.warptable.battle.pack.Mission;
import dev.warptable.battle.pack.Power;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.LineSegment;

/** A match's content, indexed for play. Ids run: the turn, the sides, each unit followed by its models, the objectives. */
public final class Lineup {
    public static final List<String> SEAT_NAMES = List.of("Red", "Blue");
    public static final int TURN_ID = 1;
    public static final int FIRST_SIDE_ID = 2;

    private final BattleContent content;
    private final List<List<UnitCard>> armies = new ArrayList<>();
    private final List<UnitCard> units;
    private final List<UnitCard> vehicles;
    private final List<WeaponMode> modes;
    private final @Nullable UnitCard[] unitsById;
    private final @Nullable ModelCard[] modelsById;
    private final List<List<ModelCard>> psychics = new ArrayList<>();
    private final List<List<ModelCard>> fearsome = new ArrayList<>();
    private final List<List<LineSegment>> edges = new ArrayList<>();
    private final Map<String, Power> powers = new HashMap<>();
    private final Shape table;
    private final int firstObjectiveId;

    public Lineup(BattleContent content) {
        this.content = content;
        table = Shape.rectangle(
                0, 0, content.mission().width(), content.mission().depth());
        Muster muster = new Muster(content.pack(), FIRST_SIDE_ID + SEAT_NAMES.size());
        for (int seat = 0; seat < SEAT_NAMES.size(); seat++) {
            List<UnitCard> army = muster.units(seat, content.armies().get(seat));
            List<ModelCard> models =
                    army.stream().flatMap(unit -> unit.models().stream()).toList();
            armies.add(army);
            psychics.add(models.stream()
                    .filter(model -> model.psyker() || !model.powers().isEmpty())
                    .toList());
            fearsome.add(models.stream()
                    .filter(model -> model.rules().has(Rule.FEAR))
                    .toList());
            edges.add(Mission.edges(table, content.mission().zones().get(seat)));
        }
        units = armies.stream().flatMap(List::stream).toList();
        vehicles = units.stream().filter(UnitCard::vehicle).toList();
        modes = muster.modes();
        firstObjectiveId = muster.nextId();
        unitsById = new UnitCard[firstObjectiveId];
        modelsById = new ModelCard[firstObjectiveId];
        for (UnitCard unit : units) {
            unitsById[unit.id()] = unit;
            unit.models().forEach(model -> modelsById[model.id()] = model);
        }
        content.pack().powers().forEach(power -> powers.put(power.name(), power));
    }

    public BattleContent content() {
        return content;
    }

    public Mission mission() {
        return content.mission();
    }

    public Shape table() {
        return table;
    }

    public Shape zone(int seat) {
        return mission().zones().get(seat);
    }

    /** The table's edges within the seat's zone. */
    public List<LineSegment> edges(int seat) {
        return edges.get(seat);
    }

    public List<UnitCard> units() {
        return units;
    }

    public List<UnitCard> units(int seat) {
        return armies.get(seat);
    }

    public List<UnitCard> vehicles() {
        return vehicles;
    }

    /** Models that are Psykers or have a power listed. */
    public List<ModelCard> psychics(int seat) {
        return psychics.get(seat);
    }

    public List<ModelCard> fearsome(int seat) {
        return fearsome.get(seat);
    }

    public boolean isUnit(int id) {
        return id > 0 && id < unitsById.length && unitsById[id] != null;
    }

    public UnitCard unit(int id) {
        return Objects.requireNonNull(unitsById[id]);
    }

    public ModelCard model(int id) {
        return Objects.requireNonNull(modelsById[id]);
    }

    public WeaponMode mode(int number) {
        return modes.get(number);
    }

    public Power power(String name) {
        return Objects.requireNonNull(powers.get(name), name);
    }

    public int objectiveId(int index) {
        return firstObjectiveId + index;
    }

    /** Entities from here on come and go. */
    public int firstLooseId() {
        return objectiveId(mission().objectives().size());
    }
}
