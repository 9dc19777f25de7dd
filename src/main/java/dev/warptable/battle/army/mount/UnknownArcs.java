package dev.warptable.battle.army.mount;

import dev.warptable.battle.army.ModelSheet;
import dev.warptable.battle.army.ModelType;
import dev.warptable.battle.army.Weapon;
import dev.warptable.battle.army.mount.WeaponMount.Kind;
import java.util.ArrayList;
import java.util.List;

/** Finds the guns whose arcs play has to assume, so that both players are told. */
public final class UnknownArcs {
    private UnknownArcs() {}

    /** A line for each such gun, with what play assumes. */
    public static List<String> of(ModelSheet model) {
        if (model.type() != ModelType.VEHICLE) {
            return List.of();
        }
        List<String> lines = new ArrayList<>();
        int sponsons = 0;
        Weapon unpaired = null;
        for (Weapon gun : model.weapons()) {
            WeaponMount mount = WeaponMount.of(gun).orElse(null);
            if (mount == null) {
                if (!gun.ranged().isEmpty()) {
                    lines.add(line(model, gun, "no mount is given, so it fires all round"));
                }
            } else if (mount.kind() == Kind.SPONSON) {
                unpaired = sponsons++ % 2 == 0 && mount.facings().isEmpty() ? gun : null;
            } else if (mount.kind() == Kind.CO_AXIAL
                    && mount.followed(model.weapons()).isEmpty()) {
                lines.add(line(model, gun, "it has no gun to be co-axial with, so it fires all round"));
            }
        }
        if (unpaired != null) {
            lines.add(line(model, unpaired, "a lone sponson with no side, so it is the left one"));
        }
        return lines;
    }

    private static String line(ModelSheet model, Weapon gun, String assumed) {
        return "The arc of " + model.name() + ": " + gun.name() + " (" + assumed + ")";
    }
}
