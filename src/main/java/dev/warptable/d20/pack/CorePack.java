package dev.warptable.d20.pack;

import dev.warptable.content.Packs;
import java.util.List;

/** The bundled content, or one file's share of it. */
public record CorePack(
        List<Condition> conditions,
        List<Power> powers,
        List<Weapon> weapons,
        List<Armour> armour,
        List<CharacterFile> bestiary) {
    public static CorePack bundled() {
        CorePack gear = part("gear");
        return new CorePack(
                part("conditions").conditions,
                part("powers").powers,
                gear.weapons,
                gear.armour,
                part("bestiary").bestiary);
    }

    private static CorePack part(String file) {
        return Packs.bundled(CorePack.class, file + ".yaml", CorePack.class);
    }
}
