package dev.warptable.battle.pack;

import dev.warptable.battle.army.ArmyLimits;
import dev.warptable.battle.geometry.Shape;
import dev.warptable.battle.pack.limits.PackLimits;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a battle is won. Lengths are inches.
 *
 * @param armies the bundled army for each seat that brings none
 * @param pointsLimit 0 for the cost of the larger army
 * @param killPoints victory points for each enemy unit destroyed
 * @param deployed the armies begin spread across their zones
 * @param holdGround units neither move nor charge, though they still fall back
 * @param redFirst with {@code deployed}, Red takes the first turn without a roll-off
 * @param maps deployment maps by name; with several, one is rolled and the players roll off for its zones
 * @param layouts terrain layouts by name, the default first
 * @param depleting a marker loses 1 of its value each time it is scored
 */
public record Mission(
        String id,
        String name,
        int width,
        int depth,
        int turns,
        List<String> armies,
        int pointsLimit,
        int killPoints,
        boolean deployed,
        boolean holdGround,
        boolean redFirst,
        List<String> maps,
        List<String> layouts,
        List<Marker> objectives,
        boolean depleting,
        boolean counterOffensive,
        @Nullable Secondaries secondaries) {

    public record Marker(List<Double> at, int value) {
        public Marker {
            Shape.place(at);
            PackLimits.within("value", value, 1, 100);
        }
    }

    /** Victory points for each secondary objective. */
    public record Secondaries(int slayTheWarlord, int giantKiller, int lastManStanding, int firstStrike) {
        public static final Secondaries NONE = new Secondaries(0, 0, 0, 0);

        public Secondaries {
            PackLimits.within("slayTheWarlord", slayTheWarlord, 0, 100);
            PackLimits.within("giantKiller", giantKiller, 0, 100);
            PackLimits.within("lastManStanding", lastManStanding, 0, 100);
            PackLimits.within("firstStrike", firstStrike, 0, 100);
        }
    }

    public Mission {
        id = PackLimits.name("id", id);
        name = PackLimits.name("name", name);
        layouts = PackLimits.names("layouts", layouts);
        PackLimits.within("pointsLimit", pointsLimit, 0, ArmyLimits.POINTS);
        PackLimits.within("width", width, 12, 240);
        PackLimits.within("depth", depth, 12, 240);
        PackLimits.within("turns", turns, 1, 100);
        PackLimits.within("killPoints", killPoints, 0, 100);
        PackLimits.require(deployed || !redFirst, "redFirst needs deployed", "redFirst");
        PackLimits.count("armies", armies, 2, 2);
        PackLimits.count("maps", maps, 1, 6);
        PackLimits.count("objectives", objectives, 0, 20);
        Shape table = Shape.rectangle(0, 0, width, depth);
        for (int i = 0; i < objectives.size(); i++) {
            PackLimits.require(
                    table.contains(Shape.place(objectives.get(i).at())),
                    "an objective is off the table",
                    "objectives",
                    i);
        }
    }

    public Shape table() {
        return Shape.rectangle(0, 0, width, depth);
    }

    public Secondaries bonuses() {
        return secondaries == null ? Secondaries.NONE : secondaries;
    }

    void requireFits(List<DeploymentMap> chosen, Object... path) {
        for (DeploymentMap map : chosen) {
            for (DeploymentMap.Zone zone : map.zones()) {
                PackLimits.require(
                        zone.outline().corners().stream().allMatch(table()::contains)
                                && !zone.outline().sidesAlong(table()).isEmpty(),
                        "each zone of '" + map.name() + "' must lie on the table of '" + name
                                + "' and along one of its edges",
                        path);
            }
        }
        PackLimits.require(
                chosen.size() == 1
                        || chosen.stream()
                                .flatMap(map -> map.faces().stream())
                                .sorted()
                                .toList()
                                .equals(List.of(1, 2, 3, 4, 5, 6)),
                "the maps of '" + name + "' must list each face of a D6 once between them",
                path);
    }
}
