package dev.warptable.battle.shooting;

import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.RangedMode;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.geometry.Base;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.state.Battle;
import java.util.List;
import java.util.function.Predicate;
import org.locationtech.jts.geom.Coordinate;

/** The teardrop of a Template weapon: a cone from the firer's base that ends in a circle. */
record Template(int length, int halfWidth) {
    private static final Template FLAME = new Template(825, 150);
    private static final Template HELLSTORM = new Template(1600, 225);

    static Template of(RangedMode mode) {
        return mode.largeTemplate() ? HELLSTORM : FLAME;
    }

    /**
     * The enemies under it. It may touch no friend, and is aimed at the chosen model if it can be; otherwise where it
     * covers most of the target, and then most other enemies.
     */
    List<ModelCard> covered(Battle battle, ModelCard shooter, UnitCard target, int chosen) {
        List<ModelCard> near = battle.lineup().units().stream()
                .filter(battle::onTable)
                .flatMap(unit -> battle.standing(unit).stream())
                .filter(model -> model != shooter && battle.gap(shooter, model) <= length)
                .toList();
        Predicate<ModelCard> wanted = model -> battle.unitOf(model) == target;
        List<ModelCard> best = List.of();
        long most = 0;
        for (ModelCard aim : near.stream().filter(wanted).toList()) {
            Coordinate start = battle.base(shooter).beside(battle.place(aim), 0);
            Coordinate goal = battle.base(aim).beside(start, -aim.radius());
            List<ModelCard> under = near.stream()
                    .filter(model -> touches(start, goal, battle.base(model)))
                    .toList();
            long score = aim.id() == chosen
                    ? Long.MAX_VALUE
                    : under.stream().filter(wanted).count() * near.size() + under.size();
            if (score > most
                    && under.stream().anyMatch(wanted)
                    && under.stream().noneMatch(model -> model.seat() == shooter.seat())) {
                best = under;
                most = score;
            }
        }
        return best;
    }

    private boolean touches(Coordinate start, Coordinate goal, Base base) {
        int cone = length - halfWidth;
        double distance = Math.max(1, Plane.distance(start, goal));
        double ux = (goal.x - start.x) / distance;
        double uy = (goal.y - start.y) / distance;
        Coordinate end = new Coordinate(start.x + ux * cone, start.y + uy * cone);
        if (base.gapTo(new Base(end, halfWidth)) <= 0) {
            return true;
        }
        // No base fits between lines that fan out this closely.
        for (int aside = -halfWidth; aside <= halfWidth; aside += halfWidth / 3) {
            Coordinate tip = new Coordinate(end.x - uy * aside, end.y + ux * aside);
            if (base.mayBeNear(start, tip, 0) && base.gapTo(start, tip) <= 0) {
                return true;
            }
        }
        return false;
    }
}
