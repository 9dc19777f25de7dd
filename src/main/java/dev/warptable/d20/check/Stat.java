package dev.warptable.d20.check;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.warptable.encounter.setup.NamedEnum;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a bonus can apply to. */
public enum Stat implements NamedEnum {
    STRENGTH,
    DEXTERITY,
    CONSTITUTION,
    INTELLIGENCE,
    WISDOM,
    CHARISMA,
    ATTACK,
    MELEE_ATTACK,
    WEAPON_DAMAGE,
    ARMOUR_CLASS,
    ARMOUR_CLASS_IN_MELEE,
    ARMOUR_CLASS_AT_RANGE,
    SAVES,
    FORTITUDE,
    REFLEX,
    WILL,
    FEAR_SAVES,
    SKILLS,
    CONCENTRATION,
    POWERCRAFT,
    HEAL,
    PSYCHIC_SENSE,
    INITIATIVE,
    GRAPPLE,
    SPEED,
    REACH,
    PSYCHIC_LEVEL,
    POWER_RESISTANCE,
    DAMAGE_REDUCTION,
    ACID_RESISTANCE,
    COLD_RESISTANCE,
    ELECTRICITY_RESISTANCE,
    FIRE_RESISTANCE,
    SONIC_RESISTANCE;

    public static final List<Stat> ABILITIES =
            List.of(STRENGTH, DEXTERITY, CONSTITUTION, INTELLIGENCE, WISDOM, CHARISMA);
    public static final List<Stat> SAVING_THROWS = List.of(FORTITUDE, REFLEX, WILL);
    public static final List<Stat> SKILL_LIST = List.of(CONCENTRATION, POWERCRAFT, HEAL, PSYCHIC_SENSE);

    private final String words = NamedEnum.super.words();

    @Override
    @JsonValue
    public String words() {
        return words;
    }

    /** The ability that a check of this adds, if any. Psychic Sense is stored with its own already in it. */
    public @Nullable Stat ability() {
        return switch (this) {
            case FORTITUDE, CONCENTRATION -> CONSTITUTION;
            case REFLEX, INITIATIVE -> DEXTERITY;
            case WILL, HEAL -> WISDOM;
            case POWERCRAFT -> INTELLIGENCE;
            case GRAPPLE -> STRENGTH;
            default -> null;
        };
    }

    public static int modifierOf(int score) {
        return Math.floorDiv(score - 10, 2);
    }
}
