package dev.warptable.battle.pack;

import dev.warptable.proto.battle.Trigger;
import java.util.EnumSet;
import java.util.Set;

/** What is in progress when a window opens. In an action, a power can target only the units that take part. */
public enum WindowContext {
    NONE,
    ATTACK,
    CHARGE,
    COMBAT,
    /** A vehicle is driving through a unit, a Curse is being resisted, a reaction paid for or a check made. */
    OTHER;

    private static final Set<Trigger> OWN_TURN = EnumSet.of(
            Trigger.TRIGGER_START_PHASE,
            Trigger.TRIGGER_BEFORE_BATTLE,
            Trigger.TRIGGER_BEFORE_SHOOTING,
            Trigger.TRIGGER_BEFORE_CHARGES,
            Trigger.TRIGGER_AFTER_CHARGES,
            Trigger.TRIGGER_END_PHASE,
            Trigger.TRIGGER_BEFORE_SCORING,
            Trigger.TRIGGER_ARRIVED,
            Trigger.TRIGGER_RESERVES,
            Trigger.TRIGGER_SELECTED_TO_MOVE,
            Trigger.TRIGGER_SHOOTING,
            Trigger.TRIGGER_CHARGING,
            Trigger.TRIGGER_FIGHT,
            Trigger.TRIGGER_COMBAT,
            Trigger.TRIGGER_WEAPONS_DECLARED);

    public static WindowContext of(Trigger window) {
        return switch (window) {
            case TRIGGER_SHOOTING,
                    TRIGGER_SHOT_AT,
                    TRIGGER_AIMED_AT,
                    TRIGGER_FIRE_GROUP,
                    TRIGGER_SHOTS_ROLLED,
                    TRIGGER_CASUALTIES,
                    TRIGGER_HEAVY_LOSSES,
                    TRIGGER_ATTACK_ENDED -> ATTACK;
            case TRIGGER_CHARGE_DECLARED,
                    TRIGGER_CHARGING,
                    TRIGGER_SET_UP_ENDED,
                    TRIGGER_CHARGED,
                    TRIGGER_VOLLEY_LOSSES,
                    TRIGGER_VOLLEYS_ENDED,
                    TRIGGER_CHARGE_ROLLED -> CHARGE;
            case TRIGGER_NO_CHALLENGE,
                    TRIGGER_COMBAT,
                    TRIGGER_WEAPONS_DECLARED,
                    TRIGGER_STRIKES_ENDED,
                    TRIGGER_FIGHT_ENDED,
                    TRIGGER_CHALLENGED,
                    TRIGGER_LAST_STAND -> COMBAT;
            case TRIGGER_RAMMED,
                    TRIGGER_RESISTANCE_FAILED,
                    TRIGGER_REACTING,
                    TRIGGER_CHECK_PASSED,
                    TRIGGER_CHECK_FAILED -> OTHER;
            default -> NONE;
        };
    }

    /** Whether it is the Reactive player who decides in the window. */
    public static boolean isReactive(Trigger window) {
        return !OWN_TURN.contains(window);
    }

    /** Whether it is an action of one unit against another. */
    public boolean hasTarget() {
        return this == ATTACK || this == CHARGE;
    }
}
