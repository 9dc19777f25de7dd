package dev.warptable.battle.army;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One physical weapon, of whose modes an attack uses one. A mode without a name takes the weapon's.
 *
 * @param innate it is Psychic, and a roster gives it as standard to a bearer that is no Psyker, who may use it all the same
 * @param correctedFrom the mount that the file listed, if the owner has chosen another
 */
public record Weapon(
        String name,

        @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
        List<RangedProfile> ranged,

        @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
        List<MeleeProfile> melee,

        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean innate,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String correctedFrom) {
    /** Follows the name of a profile that an import lists with the wargear, since it could not read it. */
    public static final String UNREADABLE = " (a weapon profile that cannot be played)";

    public Weapon {
        correctedFrom = correctedFrom == null ? null : ArmyLimits.name(correctedFrom);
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

    public Weapon(String name, List<RangedProfile> ranged, List<MeleeProfile> melee) {
        this(name, ranged, melee, false, null);
    }

    public Weapon withModes(List<RangedProfile> shooting, List<MeleeProfile> fighting) {
        return new Weapon(name, shooting, fighting, innate, correctedFrom);
    }

    public Weapon asInnate() {
        return new Weapon(name, ranged, melee, true, correctedFrom);
    }

    public Weapon withCorrectedFrom(@Nullable String listed) {
        return new Weapon(name, ranged, melee, innate, listed);
    }

    /** Whether any of its modes is psychic. */
    public boolean psychic() {
        return ranged.stream().anyMatch(RangedProfile::psychic)
                || melee.stream().anyMatch(MeleeProfile::psychic);
    }
}
