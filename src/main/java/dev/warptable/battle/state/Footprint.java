package dev.warptable.battle.state;

import dev.warptable.battle.geometry.Base;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.proto.battle.Model;
import dev.warptable.proto.battle.Unit;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;

/** A unit's models as they stand at one moment. Rules ask for these thousands of times between changes, so each is worked out once. */
public final class Footprint {
    private final Battle battle;
    private final List<ModelCard> members;
    private final List<ModelCard> present;
    private final List<ModelCard> standing;
    private @Nullable List<Base> bases;
    private @Nullable Base bounds;

    Footprint(Battle battle, UnitCard unit) {
        this.battle = battle;
        Unit state = battle.state(unit);
        if (state.getGuestsCount() == 0) {
            members = state.getHost() == 0 ? unit.models() : List.of();
        } else {
            members = new ArrayList<>(unit.models());
            state.getGuestsList()
                    .forEach(guest -> members.addAll(battle.lineup().unit(guest).models()));
        }
        present = new ArrayList<>(members.size());
        standing = new ArrayList<>(members.size());
        for (int i = 0; i < members.size(); i++) {
            Model model = battle.state(members.get(i));
            if (model.hasPosition()) {
                present.add(members.get(i));
            }
            if (model.getWounds() > 0) {
                standing.add(members.get(i));
            }
        }
    }

    List<ModelCard> members() {
        return members;
    }

    List<ModelCard> present() {
        return present;
    }

    List<ModelCard> standing() {
        return standing;
    }

    /** Of its models on the table, in order. */
    public List<Base> bases() {
        if (bases == null) {
            bases = new ArrayList<>(present.size());
            for (int i = 0; i < present.size(); i++) {
                bases.add(battle.base(present.get(i)));
            }
        }
        return bases;
    }

    /** To its nearest model; infinite when it has none on the table. */
    public double gapTo(Base other) {
        return other.gapToNearest(bases());
    }

    /** A cheap test: false means that no two of their models are this close. */
    public boolean mayBeWithin(Footprint other, double range) {
        return !present.isEmpty() && !other.present.isEmpty() && bounds().gapTo(other.bounds()) <= range;
    }

    /** A disc round all its models on the table, of which it must have one. */
    public Base bounds() {
        if (bounds == null) {
            Coordinate centre = bases().get(present.size() / 2).centre();
            double radius = 0;
            for (Base base : bases()) {
                radius = Math.max(radius, Plane.distance(centre, base.centre()) + base.radius());
            }
            bounds = new Base(centre, (int) Math.ceil(radius));
        }
        return bounds;
    }
}
