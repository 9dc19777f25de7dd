package dev.warptable.battle.pack;

import dev.warptable.battle.army.Army;
import java.util.List;

/**
 * All that a match pins when it begins. The armies are already equipped from the pack.
 *
 * @param version of the rules under which it began; 0 stands for 1, which did not record it
 */
public record BattleContent(
        Mission mission,
        List<DeploymentMap> maps,
        List<Terrain> terrain,
        Settings settings,
        Pack pack,
        List<Army> armies,
        int version) {
    /** The present version of the rules. */
    public static final int VERSION = 2;

    public BattleContent(
            Mission mission,
            List<DeploymentMap> maps,
            List<Terrain> terrain,
            Settings settings,
            Pack pack,
            List<Army> armies) {
        this(mission, maps, terrain, settings, pack, armies, VERSION);
    }
}
