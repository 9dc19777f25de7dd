package dev.warptable.battle.pack;

import dev.warptable.content.Names;
import dev.warptable.proto.battle.Duration;
import dev.warptable.proto.battle.Trigger;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * A psychic power or, when it costs reaction points, a psychic reaction.
 *
 * @param aliases other spellings that rosters use
 * @param paidOnPass the cost must be at hand, but is paid only if it takes effect
 * @param halts using it, with any result, ends its unit's movement for the phase
 */
public record Power(
        String name,
        List<String> aliases,
        Kind kind,
        Trigger window,
        int cost,
        boolean paidOnPass,
        boolean halts,
        Targets target,
        List<Effect> effects) {

    /** A Blessing targets friends and a Curse enemies. */
    public enum Kind {
        BLESSING,
        CURSE
    }

    /**
     * In a shooting window the target is that side's unit in the attack, and must still meet these terms.
     *
     * @param range inches from the Focus, in sight; 0 for the Focus's own unit
     * @param extra how many more units than one it may target
     * @param psykers only units with a Psyker
     */
    public record Targets(int range, int extra, boolean psykers, boolean noVehicles) {
        public Targets {
            Bounds.within("range", range, 0, 1000);
            Bounds.within("extra", extra, 0, 10);
        }
    }

    private static final Set<Trigger> OWN_TURN =
            EnumSet.of(Trigger.TRIGGER_START_PHASE, Trigger.TRIGGER_SELECTED_TO_MOVE, Trigger.TRIGGER_SHOOTING);
    private static final Set<Trigger> ENEMY_TURN = EnumSet.of(Trigger.TRIGGER_SHOT_AT, Trigger.TRIGGER_CASUALTIES);

    public Power {
        Bounds.within("the number of effects", effects.size(), 1, 10);
        if (Names.key(name).isEmpty()) {
            throw new IllegalArgumentException("a power needs a name");
        } else if (ENEMY_TURN.contains(window)) {
            Bounds.within("a psychic reaction's cost", cost, 1, 10);
        } else if (!OWN_TURN.contains(window)) {
            throw new IllegalArgumentException("no power can be used in the window '" + Names.of(window) + "'");
        } else if (cost != 0) {
            throw new IllegalArgumentException(
                    "only a reaction has a cost, and '" + Names.of(window) + "' is in the caster's own turn");
        }
        if (kind == Kind.CURSE && target.range() == 0) {
            throw new IllegalArgumentException("a Curse needs a range");
        }
        for (Effect effect : effects) {
            if (effect instanceof Effect.Restore && (window != Trigger.TRIGGER_CASUALTIES || kind == Kind.CURSE)) {
                throw new IllegalArgumentException("'restore' works only in a Blessing of the window 'casualties'");
            }
            if (!duringAttack(window)
                    && effect instanceof Effect.Lasting lasting
                    && lasting.until() == Duration.DURATION_ATTACK) {
                throw new IllegalArgumentException("'until: attack' works only in a shooting window");
            }
            if (duringAttack(window) && (effect instanceof Effect.Withdraw || effect instanceof Effect.Retreat)) {
                throw new IllegalArgumentException("a unit cannot be moved during an attack");
            }
        }
    }

    public static boolean duringAttack(Trigger window) {
        return window == Trigger.TRIGGER_SHOOTING
                || window == Trigger.TRIGGER_SHOT_AT
                || window == Trigger.TRIGGER_CASUALTIES;
    }

    public static boolean reactive(Trigger window) {
        return ENEMY_TURN.contains(window);
    }

    public boolean curse() {
        return kind == Kind.CURSE;
    }

    public boolean reaction() {
        return cost > 0;
    }

    boolean answersTo(String spelling) {
        return Names.same(name, spelling) || Names.among(spelling, aliases);
    }
}
