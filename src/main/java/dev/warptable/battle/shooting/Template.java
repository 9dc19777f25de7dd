package dev.warptable.battle.shooting;

import dev.warptable.battle.geometry.Disc;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.ModelCard;
import dev.warptable.battle.state.UnitCard;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.locationtech.jts.geom.Coordinate;

/** The teardrop of a Template weapon: a cone from the firer's base that ends in a circle. */
final class Template {
    static final int LENGTH = 825;

    private static final int HALF_WIDTH = 150;
    private static final int CONE = LENGTH - HALF_WIDTH;

    private Template() {}

    /** The enemies under it, when it is aimed at the target model that has it cover most of that unit and touch no friend. */
    static List<ModelCard> covered(Battle battle, ModelCard shooter, UnitCard target) {
        List<ModelCard> near = battle.lineup().units().stream()
                .filter(battle::onTable)
                .flatMap(unit -> battle.standing(unit).stream())
                .filter(model -> model != shooter && battle.gap(shooter, model) <= LENGTH)
                .toList();
        Predicate<ModelCard> wanted = model -> battle.unitOf(model) == target;
        return near.stream()
                .filter(wanted)
                .map(aim -> near.stream()
                        .filter(model -> touches(battle.base(shooter), battle.place(aim), battle.base(model)))
                        .toList())
                .filter(under -> under.stream().noneMatch(model -> model.seat() == shooter.seat()))
                .max(Comparator.comparingLong(
                        under -> under.stream().filter(wanted).count()))
                .orElse(List.of());
    }

    private static boolean touches(Disc firer, Coordinate aim, Disc base) {
        double length = Plane.distance(firer.centre(), aim);
        double ux = (aim.x - firer.centre().x) / length;
        double uy = (aim.y - firer.centre().y) / length;
        double dx = base.centre().x - firer.centre().x;
        double dy = base.centre().y - firer.centre().y;
        double along = dx * ux + dy * uy - firer.radius();
        double aside = Math.abs(dx * uy - dy * ux);
        return Plane.length(along - CONE, aside) <= HALF_WIDTH + base.radius()
                || (along >= 0 && along <= CONE && aside <= along * HALF_WIDTH / CONE + base.radius());
    }
}
