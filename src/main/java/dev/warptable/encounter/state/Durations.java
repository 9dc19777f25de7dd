package dev.warptable.encounter.state;

import dev.warptable.proto.encounter.Effect;
import dev.warptable.proto.encounter.Expiry;
import dev.warptable.proto.encounter.Moment;
import org.jspecify.annotations.Nullable;

/** Builds the expiries of effects, and works out when each has run out. */
public final class Durations {
    private Durations() {}

    /** Returns an expiry at the start of the last of the figure's next so many turns. */
    public static Expiry untilTurnStarts(int figure, int turns) {
        return expiry(Moment.MOMENT_TURN_START, figure, turns);
    }

    /**
     * Returns an expiry at the end of the last of the figure's next so many turns. A turn under way is not counted;
     * with zero, the effect ends with that turn.
     */
    public static Expiry untilTurnEnds(int figure, int turns) {
        return expiry(Moment.MOMENT_TURN_END, figure, turns);
    }

    /** Returns an expiry at the end of so many rounds, counting the present one as the first. */
    public static Expiry untilRoundEnds(int rounds) {
        return expiry(Moment.MOMENT_ROUND_END, 0, rounds);
    }

    private static Expiry expiry(Moment moment, int figure, int remaining) {
        return Expiry.newBuilder()
                .setMoment(moment)
                .setFigure(figure)
                .setRemaining(remaining)
                .build();
    }

    /** The effect after a moment of a figure's turn, or of the round with zero; null when it has run out. */
    public static @Nullable Effect at(Moment moment, int figure, Effect effect) {
        Expiry expiry = effect.getExpiry();
        if (!effect.hasExpiry() || expiry.getFigure() != figure) {
            return effect;
        }
        int remaining = expiry.getRemaining() - (moment == Moment.MOMENT_TURN_END ? 0 : 1);
        return remaining <= 0 && moment == expiry.getMoment() ? null : withRemaining(effect, Math.max(0, remaining));
    }

    /** The effect after whole rounds outside initiative; null when it has run out. */
    public static @Nullable Effect after(int rounds, Effect effect) {
        if (!effect.hasExpiry()) {
            return effect;
        }
        int remaining = effect.getExpiry().getRemaining() - rounds;
        return remaining <= 0 ? null : withRemaining(effect, remaining);
    }

    private static Effect withRemaining(Effect effect, int remaining) {
        return remaining == effect.getExpiry().getRemaining()
                ? effect
                : effect.toBuilder()
                        .setExpiry(effect.getExpiry().toBuilder().setRemaining(remaining))
                        .build();
    }
}
