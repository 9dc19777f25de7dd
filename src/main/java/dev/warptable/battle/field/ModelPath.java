package dev.warptable.battle.field;

import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.geometry.Base;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.geometry.Polyline;
import dev.warptable.proto.table.Route;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;

/** One model's part in a move. The path has one point when the model is simply put down. */
public record ModelPath(ModelCard model, List<Coordinate> path) {
    public Coordinate end() {
        return Polyline.end(path);
    }

    /**
     * The model's base at the end of the path. For a rectangular hull it is only the disc within:
     * {@link Obstacles#footing} gives the whole.
     */
    public Base base() {
        return new Base(end(), model.radius());
    }

    public Route route() {
        Route.Builder route = Route.newBuilder().setEntity(model.id());
        path.subList(Math.min(1, path.size() - 1), path.size()).forEach(point -> route.addPoints(Plane.point(point)));
        return route.build();
    }

    public boolean moves() {
        return path.size() > 1;
    }

    public boolean isClearOf(List<Base> bases) {
        return base().isClearOf(bases);
    }
}
