package dev.warptable.battle.army;

import dev.warptable.content.Names;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The special rules that play enforces. */
public enum Rule {
    ARMOURBANE("Armourbane"),
    AUTO_REPAIR("Auto-repair"),
    BLAST("Blast"),
    BREACHING("Breaching"),
    BULKY("Bulky"),
    CRITICAL_HIT("Critical Hit"),
    DEFLAGRATE("Deflagrate"),
    ETERNAL_WARRIOR("Eternal Warrior"),
    EXPLODES("Explodes"),
    FEAR("Fear"),
    FEEL_NO_PAIN("Feel No Pain"),
    FORCE("Force"),
    HEAVY("Heavy"),
    HEEDLESS("Heedless"),
    LIGHT_TRANSPORT("Light Transport"),
    LIMITED("Limited"),
    LINE("Line"),
    ORDNANCE("Ordnance"),
    OVERLOAD("Overload"),
    PANIC("Panic"),
    PINNING("Pinning"),
    PISTOL("Pistol"),
    POISONED("Poisoned"),
    PRECISION("Precision"),
    RENDING("Rending"),
    SHRED("Shred"),
    SHROUDED("Shrouded"),
    STUN("Stun"),
    SUPPORT_UNIT("Support Unit"),
    SUPPRESSIVE("Suppressive");

    private static final Map<String, Rule> BY_KEY =
            Arrays.stream(values()).collect(Collectors.toUnmodifiableMap(rule -> Names.key(rule.title), rule -> rule));

    private final String title;

    Rule(String title) {
        this.title = title;
    }

    public static @Nullable Rule named(String name) {
        return BY_KEY.get(Names.key(name));
    }

    /** The name as players write it. */
    public String title() {
        return title;
    }

    /** Whether it belongs on a weapon rather than on a model. */
    public boolean ofWeapon() {
        return switch (this) {
            case AUTO_REPAIR,
                    BULKY,
                    ETERNAL_WARRIOR,
                    EXPLODES,
                    FEAR,
                    FEEL_NO_PAIN,
                    HEEDLESS,
                    LIGHT_TRANSPORT,
                    LINE,
                    SHROUDED,
                    SUPPORT_UNIT -> false;
            default -> true;
        };
    }

    /** Whether play can apply the rule with this X: {@code Shrouded (X)} must not become a save on 0+. */
    boolean accepts(String argument) {
        return switch (this) {
            case ARMOURBANE, HEEDLESS, LIGHT_TRANSPORT, PISTOL -> true;
            case FORCE, HEAVY, ORDNANCE -> WeaponStat.named(argument) != null;
            case PANIC, PINNING, STUN, SUPPRESSIVE -> StatText.isNone(argument) || StatText.isNumber(argument);
            default -> StatText.isNumber(argument);
        };
    }
}
