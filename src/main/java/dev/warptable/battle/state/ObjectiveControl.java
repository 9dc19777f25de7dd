package dev.warptable.battle.state;

import dev.warptable.battle.army.ModelType;
import dev.warptable.battle.army.Rule;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.geometry.Base;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.proto.battle.Status;
import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;

/** Decides which units count at an objective marker, and how strongly. */
public final class ObjectiveControl {
    public static final int RANGE = 3 * Plane.INCH;

    private ObjectiveControl() {}

    /** The ids of those still on the table. */
    public static List<Integer> all(Battle battle) {
        List<Integer> ids = new ArrayList<>();
        for (int i = 0; i < battle.lineup().mission().objectives().size(); i++) {
            if (battle.get(battle.lineup().objectiveId(i)).getObjective().getValue() > 0) {
                ids.add(battle.lineup().objectiveId(i));
            }
        }
        return ids;
    }

    public static Coordinate place(Battle battle, int marker) {
        return Plane.of(battle.get(marker).getObjective().getPosition());
    }

    public static List<Integer> near(Battle battle, UnitCard unit) {
        return all(battle).stream()
                .filter(marker -> strength(battle, unit, marker) > 0)
                .toList();
    }

    /** Returns the unit's Tactical Strength at the marker. */
    public static int strength(Battle battle, UnitCard unit, int marker) {
        Base centre = new Base(place(battle, marker), 0);
        return battle.present(unit).stream()
                .filter(model -> battle.base(model).gapTo(centre) <= RANGE)
                .mapToInt(
                        model -> 1 + (isShaken(battle, unit) ? 0 : model.rules().x(Rule.LINE)))
                .sum();
    }

    public static boolean isShaken(Battle battle, UnitCard unit) {
        return battle.hasAnyStatus(unit);
    }

    /** Whether the unit can hold an objective. Under a status, only Irregulars can. */
    public static boolean canHold(Battle battle, UnitCard unit) {
        return (!isShaken(battle, unit)
                        || (battle.all(unit, Rule.IRREGULARS) && !battle.has(unit, Status.STATUS_ROUTED)))
                && !battle.locked(unit)
                && !unit.vehicle()
                && !unit.contains(ModelType.CAVALRY)
                && !unit.contains(ModelType.AUTOMATA)
                && battle.present(unit).stream()
                        .noneMatch(model -> model.rules().has(Rule.HEEDLESS));
    }
}
