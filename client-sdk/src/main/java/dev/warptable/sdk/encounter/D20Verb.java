package dev.warptable.sdk.encounter;

import dev.warptable.sdk.Offer;
import dev.warptable.sdk.Verb;

/** The main kinds of option in d20. {@link Offer#verb} names any other, and {@link Offer#name} the power. */
public enum D20Verb implements Verb {
    /** Does no more in this turn. */
    END_TURN,
    /** Lets a reaction go by. */
    PASS,
    /** Moves toward a point. */
    MOVE,
    /** A five-foot step toward a point. */
    STEP,
    /** Runs toward a point. */
    RUN,
    /** Leaves melee toward a point. */
    WITHDRAW,
    /** Gets up. */
    STAND,
    /** One attack on a target. */
    ATTACK,
    /** Every attack on a target. */
    FULL_ATTACK,
    /** Closes with a target and attacks it. */
    CHARGE,
    /** Only defends. */
    TOTAL_DEFENCE,
    /** Casts a power, in a {@code manner}. */
    CAST,
    /** Aims a power that took a round to cast. */
    RELEASE,
    /** Readies an action or a counter. */
    READY,
    /** Tries to tell what is being cast. */
    IDENTIFY,
    /** Counters a cast. */
    COUNTER,
    /** An attack of opportunity. */
    OPPORTUNITY,
    /** Tries to stop a target from dying. */
    FIRST_AID,
    /** Tries to end a condition. */
    SHAKE_OFF
}
