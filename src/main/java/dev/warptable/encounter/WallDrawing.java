package dev.warptable.encounter;

import dev.warptable.encounter.map.MapGeometry;
import dev.warptable.encounter.map.Scale;
import dev.warptable.encounter.map.Wall;
import dev.warptable.encounter.state.Encounter;
import dev.warptable.encounter.state.MapFeatures;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.engine.decision.Parameters;
import dev.warptable.engine.state.Audience;
import java.util.List;

/** The game master's drawing of walls. */
final class WallDrawing {
    private WallDrawing() {}

    static void offer(Encounter encounter, Offers offers) {
        List<Integer> walls = encounter.terrain().field().getWallsList();
        String full = "A map may have " + MapFeatures.MAX_WALLS + " walls.";
        if (offers.allows("wall", 0, walls.size() < MapFeatures.MAX_WALLS ? null : full)) {
            offers.add("wall", 0, "Draw a wall")
                    .addParameters(encounter.geometry().anywhere("from", "From"))
                    .addParameters(encounter.geometry().anywhere("to", "To"));
        }
        if (!walls.isEmpty()) {
            offers.add("erase", 0, "Erase walls")
                    .addParameters(Parameters.entities("walls", "Walls", walls, 1, walls.size()));
        }
    }

    static void draw(Encounter encounter, Choice choice) {
        MapGeometry geometry = encounter.geometry();
        Wall wall = new Wall(geometry.point(choice.placement("from")), geometry.point(choice.placement("to")));
        encounter.terrain().draw(wall);
        encounter.rule(
                Audience.EVERYONE,
                "draws a wall " + geometry.scale().length(geometry.distance(wall.from(), wall.to())) + " long");
    }

    static void erase(Encounter encounter, Choice choice) {
        choice.entities("walls").forEach(encounter.terrain()::erase);
        encounter.rule(
                Audience.EVERYONE,
                "erases " + Scale.count(choice.entities("walls").size(), "wall"));
    }
}
