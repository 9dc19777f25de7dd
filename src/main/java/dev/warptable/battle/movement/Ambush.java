package dev.warptable.battle.movement;

import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.field.Formation;
import dev.warptable.battle.field.ModelPath;
import dev.warptable.battle.field.MoveConstraints;
import dev.warptable.battle.field.Obstacles;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.state.Battle;
import dev.warptable.engine.RefusedException;
import dev.warptable.proto.Placement;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;

/** Puts a unit from Reserves down beside an enemy: its first model within 6 inches, and none within 5 of any enemy. */
public final class Ambush {
    static final int GAP = 5;
    private static final int REACH = 6 * Plane.INCH;
    private static final int BEARINGS = 24;
    private static final int MOST_TRIES = 8;

    private final Battle battle;
    private final UnitCard unit;
    private final UnitCard enemy;
    private final MoveConstraints constraints;

    public Ambush(Battle battle, UnitCard unit, UnitCard enemy) {
        this.battle = battle;
        this.unit = unit;
        this.enemy = enemy;
        this.constraints = ManoeuvreConstraints.of(
                battle, unit, Manoeuvre.AMBUSH, new Obstacles(battle, unit), Manoeuvre.hub(battle, enemy));
    }

    /** The one whose placement the pending decision asks for. */
    static Ambush pending(Battle battle, UnitCard unit) {
        return new Ambush(
                battle,
                unit,
                battle.lineup()
                        .unit(battle.get(battle.flow().waitingAction())
                                .getPendingEffects()
                                .getOther()));
    }

    public boolean hasRoom() {
        return spots().findAny().isPresent();
    }

    /** The places for the first model. */
    private Stream<Coordinate> spots() {
        ModelCard first = battle.standing(unit).get(0);
        int out = first.radius() + (GAP * Plane.INCH + REACH) / 2;
        return battle.positions(enemy).bases().stream()
                .flatMap(base -> IntStream.range(0, BEARINGS)
                        .mapToObj(i -> Plane.rounded(
                                base.beside(Plane.along(base.centre(), 2 * Math.PI * i / BEARINGS, 2 * REACH), out))))
                .filter(spot -> constraints.allows(first, List.of(spot)));
    }

    /** Models that find no room are left out. */
    List<ModelPath> plan(Placement placement) {
        Formation formation = new Formation(battle, unit, constraints);
        if (!placement.hasToward()) {
            List<ModelPath> given = formation.exactly(placement.getRoutesList());
            if (landed(given).size() < given.size()) {
                throw RefusedException.illegal(
                        "The first model must be within 6\" of the enemy, and the rest within 6\" of it.");
            }
            return given;
        }
        Coordinate goal = Plane.of(placement.getToward());
        List<ModelCard> models = battle.standing(unit);
        List<ModelPath> best = List.of();
        for (Coordinate spot : spots().sorted(Comparator.comparingDouble(spot -> Plane.distance(spot, goal)))
                .limit(MOST_TRIES)
                .toList()) {
            List<ModelPath> placed = best.size() < models.size() ? landed(formation.gather(models, spot)) : best;
            best = placed.size() > best.size() ? placed : best;
        }
        return best;
    }

    private List<ModelPath> landed(List<ModelPath> placed) {
        return placed.isEmpty() || battle.positions(enemy).gapTo(placed.get(0).base()) > REACH
                ? List.of()
                : Landing.landed(battle, null, placed);
    }
}
