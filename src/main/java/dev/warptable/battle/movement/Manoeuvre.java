package dev.warptable.battle.movement;

import dev.warptable.battle.army.Stat;
import dev.warptable.battle.army.SubType;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.geometry.Shape;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.ModelCard;
import dev.warptable.battle.state.Ratings;
import dev.warptable.battle.state.UnitCard;
import dev.warptable.engine.Choice;
import dev.warptable.engine.Offers;
import dev.warptable.engine.Parameters;
import dev.warptable.proto.Option;
import dev.warptable.proto.battle.MoveKind;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;

/** The options that take a placement, and how far each lets a model go. */
public enum Manoeuvre {
    DEPLOY("deploy", "Deploy ", MoveKind.MOVE_KIND_DEPLOY),
    MOVE("move", "Move ", MoveKind.MOVE_KIND_MOVE),
    RUSH("rush", "Rush with ", MoveKind.MOVE_KIND_RUSH),
    REPOSITION("reposition", "Reposition ", MoveKind.MOVE_KIND_REPOSITION),
    ARRIVE("arrive", "Bring on ", MoveKind.MOVE_KIND_ARRIVE),
    RUSH_ON("rush-on", "Rush on with ", MoveKind.MOVE_KIND_ARRIVE),
    DISEMBARK("disembark", "Disembark ", MoveKind.MOVE_KIND_DISEMBARK);

    static final String PLACEMENT = "to";

    private static final int LIGHT_RUSH_BONUS = 2;

    private final String verb;
    private final String label;
    private final MoveKind kind;

    Manoeuvre(String verb, String label, MoveKind kind) {
        this.verb = verb;
        this.label = label;
        this.kind = kind;
    }

    public static Optional<Manoeuvre> of(Choice choice) {
        String verb = choice.verb();
        return Arrays.stream(values())
                .filter(manoeuvre -> manoeuvre.verb.equals(verb))
                .findFirst();
    }

    String verb() {
        return verb;
    }

    MoveKind kind() {
        return kind;
    }

    boolean rushes() {
        return this == RUSH || this == RUSH_ON;
    }

    int inches(Battle battle, ModelCard model) {
        if (this == REPOSITION) {
            return model.base(Stat.I);
        }
        int move = Ratings.of(battle, model, Stat.M).value();
        if (!rushes()) {
            return move;
        }
        return move
                + Ratings.of(battle, model, Stat.I).value()
                + (battle.all(model.unit(), SubType.LIGHT) ? LIGHT_RUSH_BONUS : 0);
    }

    /** The pace of the unit's slowest model, in hundredths of an inch. */
    int pace(Battle battle, UnitCard unit) {
        return inches(
                        battle,
                        Collections.min(
                                battle.standing(unit),
                                Comparator.comparingInt(model -> model.base(this == REPOSITION ? Stat.I : Stat.M))))
                * Plane.INCH;
    }

    /** The middle of the unit or, while it is embarked, of its transport. */
    static Coordinate hub(Battle battle, UnitCard unit) {
        int transport = battle.state(unit).getTransport();
        UnitCard onTable = transport == 0 ? unit : battle.lineup().unit(transport);
        return Plane.centre(battle.present(onTable).stream().map(battle::place).toList());
    }

    /** Adds the option, unless there is a reason against it. */
    Option.@Nullable Builder offer(Battle battle, UnitCard unit, @Nullable String whyNot, Offers offers) {
        if (!offers.allows(verb, unit.id(), whyNot)) {
            return null;
        }
        Shape zone = battle.lineup().zone(unit.seat());
        Coordinate preset;
        Envelope box;
        if (this == DEPLOY || kind == MoveKind.MOVE_KIND_ARRIVE) {
            preset = Deployment.station(battle, unit);
            box = new Envelope(zone.min(), zone.max());
        } else {
            preset = hub(battle, unit);
            box = new Envelope(preset);
        }
        box.expandBy(this == DEPLOY ? 0 : pace(battle, unit));
        box = box.intersection(new Envelope(
                battle.lineup().table().min(), battle.lineup().table().max()));
        return offers.add(verb, unit.id(), label + unit.name())
                .addParameters(Parameters.placement(
                        PLACEMENT,
                        "Where to",
                        Plane.point(new Coordinate(box.getMinX(), box.getMinY())),
                        Plane.point(new Coordinate(box.getMaxX(), box.getMaxY())),
                        Plane.point(preset)));
    }
}
