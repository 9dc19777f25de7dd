package dev.warptable.battle.army;

import com.fasterxml.jackson.annotation.JsonFormat;
import java.util.List;

/** One physical weapon, of whose modes an attack uses one. A mode without a name takes the weapon's. */
public record Weapon(
        String name,

        @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
        List<RangedProfile> ranged,

        @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
        List<MeleeProfile> melee) {
    public Weapon {
        String title = ArmyLimits.name(name);
        name = title;
        ranged = ArmyLimits.atMost("modes", ranged, ArmyLimits.MODES_OF_WEAPON).stream()
                .map(mode -> mode.name().isEmpty() ? mode.named(title) : mode)
                .toList();
        melee = ArmyLimits.atMost("modes", melee, ArmyLimits.MODES_OF_WEAPON).stream()
                .map(mode -> mode.name().isEmpty() ? mode.named(title) : mode)
                .toList();
        if (ranged.isEmpty() && melee.isEmpty()) {
            throw new IllegalArgumentException("a weapon needs a ranged or a melee profile");
        }
    }

    /** Whether any of its modes is psychic. */
    public boolean psychic() {
        return ranged.stream().anyMatch(RangedProfile::psychic)
                || melee.stream().anyMatch(MeleeProfile::psychic);
    }
}
