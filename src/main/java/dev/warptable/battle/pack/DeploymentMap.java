package dev.warptable.battle.pack;

import dev.warptable.battle.geometry.Shape;
import dev.warptable.battle.pack.limits.PackLimits;
import java.util.List;

/** Two deployment zones. A mission with several maps rolls a D6, and takes the one that lists the face. */
public record DeploymentMap(String name, List<Integer> faces, List<Zone> zones) {
    /** The outline, less everything within {@code clearOfCentre} inches of the table's centre. */
    public record Zone(Shape outline, int clearOfCentre) {
        public Zone {
            PackLimits.within("clearOfCentre", clearOfCentre, 0, 100);
        }
    }

    public DeploymentMap {
        name = PackLimits.name("name", name);
        PackLimits.count("faces", faces, 0, 6);
        PackLimits.count("zones", zones, 2, 2);
    }
}
