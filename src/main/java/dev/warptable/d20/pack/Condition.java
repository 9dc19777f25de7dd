package dev.warptable.d20.pack;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A state that a rule, a power or the game master puts a character in.
 *
 * @param phrase completes "NAME is ..."; the name in lower case if absent
 * @param internal only the rules set it
 */
public record Condition(
        String name,
        @Nullable String phrase,
        Set<ConditionFlag> flags,
        List<Boost> bonuses,
        @Nullable Distraction distraction,
        boolean internal) {
    public static final String DEAD = "Dead";
    public static final String DYING = "Dying";
    public static final String STABLE = "Stable";
    public static final String DISABLED = "Disabled";
    public static final String SOUL_TORN = "Soul-torn";
    public static final String POSSESSED = "Possessed";
    public static final String RITUAL = "Ritual";
    public static final String INCARNATE = "Incarnate";
    public static final String GRAPPLING = "Grappling";
    public static final String PINNED = "Pinned";
    public static final String COVER = "Cover";
    public static final String TURNED = "Turned";
    public static final String COWERING = "Cowering";
    public static final String PRONE = "Prone";
    public static final String FLAT_FOOTED = "Flat-footed";
    public static final String UNAWARE = "Unaware";
    public static final String CASTING = "Casting";
    public static final String READIED = "Readied";
    public static final String WIELDING = "Wielding";
    public static final String WATCHFUL = "Combat Reflexes";
    public static final String TOTAL_DEFENCE = "Total defence";
    public static final String CHARGING = "Charging";
    public static final String RESISTANCE_LOWERED = "Resistance lowered";
    public static final String ITEM = "Psychic item";
    public static final String SUPPRESSED = "Item suppressed";

    /**
     * The Concentration check that it forces on each cast.
     *
     * @param flat the power's level is not added
     * @param weather when a power makes it, the DC is that power's
     */
    public record Distraction(int dc, boolean flat, boolean weather) {}
}
