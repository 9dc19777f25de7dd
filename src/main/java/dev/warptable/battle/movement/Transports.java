package dev.warptable.battle.movement;

import dev.warptable.battle.army.ModelType;
import dev.warptable.battle.army.Rule;
import dev.warptable.battle.army.SubType;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.field.Contact;
import dev.warptable.battle.field.Placing;
import dev.warptable.battle.geometry.Base;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.state.Battle;
import dev.warptable.engine.decision.Offers;
import dev.warptable.engine.decision.Parameters;
import dev.warptable.proto.battle.Deed;
import dev.warptable.proto.battle.Location;
import dev.warptable.proto.battle.MoveKind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decides which units may embark on which transports. */
final class Transports {
    static final String EMBARK = "embark";
    static final String TRANSPORT = "transport";
    static final int BOARDING_RANGE = 2 * Plane.INCH;

    private static final int DREADNOUGHT_BULK = 7;
    private static final int BAY_BULK = 6;

    private static final String TOO_FAR = "Every model must be within 2\" of a facing that has an access point.";

    private Transports() {}

    /** The transports that have room for the unit and are within range of its every model. Before deployment, range is no bar. */
    static List<Integer> open(Battle battle, UnitCard unit, int range, String verb, Offers offers) {
        List<Integer> open = new ArrayList<>();
        for (UnitCard transport : battle.lineup().vehicles()) {
            if (transport.seat() == unit.seat()
                    && transport != unit
                    && offers.allows(verb, unit.id(), transport.id(), whyNot(battle, unit, transport, range))) {
                open.add(transport.id());
            }
        }
        return open;
    }

    static void offer(Battle battle, UnitCard unit, Offers offers) {
        List<Integer> open = open(battle, unit, BOARDING_RANGE, EMBARK, offers);
        if (offers.allows(EMBARK, unit.id(), open.isEmpty() ? "No transport can take this unit now." : null)) {
            offers.add(EMBARK, unit.id(), "Embark " + unit.name())
                    .addParameters(Parameters.entity(TRANSPORT, "Transport", open));
        }
    }

    static @Nullable String whyNot(Battle battle, UnitCard unit, UnitCard transport, int range) {
        ModelCard hull = transport.models().get(0);
        if (hull.base(Stat.CAPACITY) == 0 || battle.isAt(transport, Location.LOCATION_DESTROYED)) {
            return "It is not a transport.";
        }
        if (!unit.sharesFactionWith(transport)) {
            return "A transport carries only its own faction.";
        }
        if (hull.rules().has(Rule.IMPACT_REACTIVE_DOORS) && battle.onTable(transport)) {
            return "Its doors have blown, so nothing can embark again.";
        }
        if (battle.onTable(unit) && !battle.positions(unit).mayBeWithin(battle.positions(transport), range)) {
            return TOO_FAR;
        }
        List<ModelCard> load = new ArrayList<>(battle.standing(unit));
        for (UnitCard aboard : battle.passengers(transport)) {
            if (!hull.is(SubType.SUPER_HEAVY)) {
                return "A transport carries one unit at a time.";
            }
            load.addAll(battle.standing(aboard));
        }
        String unfit = takesAsWalker(hull, load) ? null : whyNotCarry(hull, load);
        if (unfit == null && battle.onTable(unit) && battle.any(unit, model -> !isAtDoor(battle, model, hull, range))) {
            return TOO_FAR;
        }
        return unfit;
    }

    private static @Nullable String whyNotCarry(ModelCard hull, List<ModelCard> load) {
        if (hull.rules().has(Rule.DREADNOUGHT_TRANSPORT)) {
            return "It carries only one Walker, of at most Bulky (7).";
        }
        int room = hull.base(Stat.CAPACITY);
        int bays = hull.rules().x(Rule.TRANSPORT_BAY);
        for (ModelCard model : load) {
            int bulk = model.rules().x(Rule.BULKY);
            boolean afoot = model.is(ModelType.INFANTRY)
                    || model.is(ModelType.PARAGON)
                    || (model.rules().has(Rule.COMPACT) && !model.is(ModelType.VEHICLE));
            if (!afoot && (--bays < 0 || bulk > BAY_BULK || model.is(ModelType.VEHICLE))) {
                return hull.rules().has(Rule.TRANSPORT_BAY)
                        ? "Its bay takes " + hull.rules().x(Rule.TRANSPORT_BAY)
                                + " larger models, of at most Bulky (6), and no vehicle."
                        : "Only Infantry and Paragons can embark.";
            }
            if (bulk > 0 && hull.rules().has(Rule.LIGHT_TRANSPORT)) {
                return "A Light Transport cannot carry Bulky models.";
            }
            room -= Math.max(1, bulk);
        }
        return room < 0 ? "The whole unit must fit within the transport's capacity." : null;
    }

    static void embark(Battle battle, UnitCard unit, UnitCard transport) {
        Placing.embark(battle, unit, transport);
        battle.mark(unit, Deed.DEED_EMBARKED);
    }

    private static boolean isAtDoor(Battle battle, ModelCard model, ModelCard hull, int range) {
        return battle.isPresent(hull)
                && battle.gap(model, hull) <= range
                && battle.base(model).gapTo(new Base(battle.hull(hull).door(hull.doors(), battle.place(model), 0), 0))
                        <= range + Contact.GAP;
    }

    static void disembarked(Battle battle, UnitCard unit, UnitCard transport) {
        battle.mark(unit, Deed.DEED_DISEMBARKED);
        battle.mark(transport, Deed.DEED_DISEMBARKED);
        if (!battle.all(transport, Rule.ASSAULT_VEHICLE)) {
            battle.mark(unit, Deed.DEED_DISORDERED);
        }
        if (battle.did(transport, Deed.DEED_BARRED_FROM_CHARGING)) {
            battle.mark(unit, Deed.DEED_BARRED_FROM_CHARGING);
        }
    }

    private static boolean takesAsWalker(ModelCard hull, List<ModelCard> models) {
        int bulk = hull.rules().has(Rule.DREADNOUGHT_TRANSPORT)
                ? DREADNOUGHT_BULK
                : hull.rules().x(Rule.WALKER_BAY);
        return models.size() == 1
                && models.get(0).is(ModelType.WALKER)
                && Math.max(1, models.get(0).rules().x(Rule.BULKY)) <= bulk;
    }

    /** At the end of the Move sub-phase, anyone still behind Impact Reactive Doors gets out, or is lost for want of room. */
    static void emptyPods(Battle battle) {
        for (UnitCard pod : battle.lineup().vehicles()) {
            boolean open = pod.seat() == battle.activeSeat()
                    && battle.onTable(pod)
                    && battle.any(pod, Rule.IMPACT_REACTIVE_DOORS);
            for (UnitCard unit : open ? battle.passengers(pod) : List.<UnitCard>of()) {
                MovePlanner planner = new MovePlanner(battle, unit, Manoeuvre.DISEMBARK);
                MoveExecution.along(
                        battle,
                        unit,
                        MoveKind.MOVE_KIND_DISEMBARK,
                        planner.obstacles(),
                        planner.toward(Manoeuvre.hub(battle, unit)));
                if (battle.onTable(unit)) {
                    disembarked(battle, unit, pod);
                }
            }
        }
    }
}
