package dev.warptable.d100.pack;

import dev.warptable.content.Packs;
import dev.warptable.d100.check.HitLocation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The bundled content, or one file's share of it.
 *
 * @param routines lists of steps that the rules and other steps run by name
 */
public record CorePack(
        Map<RollTable.Kind, RollTable> tables,
        Map<DamageType, Map<HitLocation.Part, Fatal>> fatal,
        Map<String, List<Instruction>> routines,
        List<Condition> conditions,
        List<Power> powers,
        List<WeaponProfile> weapons,
        List<CharacterFile> bestiary) {

    /**
     * The total of critical damage that kills.
     *
     * @param riskBelow whether one point less forces a Toughness test against death
     */
    public record Fatal(int at, boolean riskBelow) {}

    private static final List<String> FILES =
            List.of("phenomena", "perils", "shock", "injury", "conditions", "powers", "weapons", "bestiary");

    public static CorePack bundled() {
        CorePack all = new CorePack(
                new TreeMap<>(),
                new TreeMap<>(),
                new TreeMap<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>());
        for (String file : FILES) {
            CorePack part = Packs.bundled(CorePack.class, file + ".yaml", CorePack.class);
            all.tables.putAll(part.tables);
            all.fatal.putAll(part.fatal);
            all.routines.putAll(part.routines);
            all.conditions.addAll(part.conditions);
            all.powers.addAll(part.powers);
            all.weapons.addAll(part.weapons);
            all.bestiary.addAll(part.bestiary);
        }
        return all;
    }
}
