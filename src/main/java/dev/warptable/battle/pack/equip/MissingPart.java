package dev.warptable.battle.pack.equip;

import dev.warptable.battle.army.ArmyLimits;
import dev.warptable.content.Names;

/** Words a part of an entry that play lacks, for a list in which it stands among others. */
public final class MissingPart {
    private MissingPart() {}

    /** The part, with its entry's name unless it holds that already. */
    public static String of(String entry, String part) {
        String named = part + " (" + entry + ")";
        return Names.key(part).contains(Names.key(entry)) || named.length() > ArmyLimits.NAME_LENGTH ? part : named;
    }
}
