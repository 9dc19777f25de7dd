package dev.warptable.battle.army;

import dev.warptable.content.Names;
import java.util.List;

/** One way to attack with a weapon, at range or in melee. */
public sealed interface WeaponProfile permits RangedProfile, MeleeProfile {
    String name();

    /** Returns the AP, where 0 is none. */
    int ap();

    int damage();

    List<SpecialRule> rules();

    List<String> traits();

    default boolean psychic() {
        return Names.among(RangedProfile.PSYCHIC, traits());
    }
}
