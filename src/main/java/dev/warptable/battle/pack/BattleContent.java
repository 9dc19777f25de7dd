package dev.warptable.battle.pack;

import dev.warptable.battle.army.Army;
import java.util.List;

/** All that a match pins when it begins. The armies are already equipped from the pack. */
public record BattleContent(
        Mission mission,
        List<DeploymentMap> maps,
        List<Terrain> terrain,
        Settings settings,
        Pack pack,
        List<Army> armies) {}
