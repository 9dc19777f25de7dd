package dev.warptable.sdk.bots.battle;

import org.jspecify.annotations.Nullable;

/** One troop in an {@link Outlook}, where wounds are averages and states are chances. */
final class Force {
    /** How much of a Rush or a move terrain and friends take away, in inches. */
    private static final double DETOUR = 1.37;
    /** The share of its move by which a troop with no marker closes on whichever enemy it likes. */
    private static final double CLOSING = 0.84;

    final Troop troop;
    final Board.@Nullable Marker goal;
    /** What an enemy thinks one of its wounds is worth. */
    final double woundValue;

    Spot at;
    double wounds;
    /** How far it could have closed, if it has no marker to go to. */
    double closed;
    /** That it is under no status. */
    double steady;
    /** That it is locked in combat, and with whom. */
    double tied;

    @Nullable
    Force rival;

    /** In the turn that is being forecast. */
    boolean walked;

    boolean rushed;
    /** It is no longer where it really stands. */
    boolean strayed;

    Force(Board board, Troop troop) {
        this.troop = troop;
        goal = board.plan().goalOf(troop);
        woundValue = 0.26 * troop.woundWorth + 0.74 * board.worthOfHarm(troop, 1);
        at = troop.at;
        wounds = troop.wounds;
        steady = troop.steadiness();
        tied = troop.isLocked() ? 1 : 0;
    }

    double share() {
        return wounds / troop.wounds;
    }

    /** That any of it is left. */
    double survives() {
        return Chances.clamp(wounds / Math.min(troop.wounds, 1.07 + 0.67 * troop.wounds));
    }

    /** That it may hold or contest a marker. */
    double able() {
        return steady * (1 - tied) * survives();
    }

    void lose(double lost) {
        // Luck spreads the loss, so some of a troop often outlasts an average that would wipe it out.
        double share = Chances.squash(lost / Math.max(wounds, 0.01));
        steady *= 1 - 0.44 * Chances.clamp(2.55 * share);
        wounds -= wounds * share;
    }

    void rally() {
        steady += (1 - steady) / 2;
    }

    void march() {
        if (goal == null) {
            closed += CLOSING * troop.move;
        } else if (at.to(goal.at()) > Plan.ON_THE_MARKER) {
            rushed = at.to(goal.at()) > troop.move + Plan.FOOTHOLD - 1 && troop.rush > troop.move;
            at = at.toward(goal.at(), Math.max(0, (rushed ? troop.rush : troop.move) - DETOUR));
            walked = true;
            strayed = true;
        }
    }

    double chargeChance(Force foe) {
        double gap = at.to(foe.at) - 0.8 * (troop.spread + foe.troop.spread) - closed;
        return foe.troop.onTable ? troop.chargeChance(gap) * (closed > 8 ? 0.4 : 0.94) : 0;
    }

    void charge(Force foe) {
        double chance = chargeChance(foe) * survives();
        tied += (1 - tied) * chance;
        rival = foe;
        foe.rival = chance > foe.tied ? this : foe.rival;
        foe.tied += (1 - foe.tied) * chance;
    }

    /** Of the enemies that it may be locked with, it fights the nearest. */
    void meet(Force foe) {
        if (tied > 0 && foe.tied > 0 && (rival == null || at.to(foe.at) < at.to(rival.at))) {
            rival = foe;
        }
    }

    void fight() {
        if (rival != null) {
            rival.lose(1.12 * tied * share() * troop.melee(rival.troop));
            tied *= 0.72 * rival.survives();
        }
    }
}
