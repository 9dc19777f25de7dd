package dev.warptable.battle.report;

import dev.warptable.battle.card.Lineup;
import dev.warptable.battle.state.Battle;
import dev.warptable.proto.battle.ChallengeStep;
import dev.warptable.proto.battle.ChargeEnded;
import dev.warptable.proto.battle.CombatResolved;

/** Charges, challenges and combats, in words. */
record AssaultNarrator(Lineup lineup) {
    String charge(ChargeEnded charge) {
        return "The charge of " + lineup.unit(charge.getUnit()).title()
                + (charge.getReached() ? " strikes home." : " falls short.");
    }

    String challenge(ChallengeStep step) {
        String model = lineup.model(step.getModel()).title();
        return switch (step.getKind()) {
            case CHALLENGE_STEP_KIND_ISSUED -> model + " issues a challenge.";
            case CHALLENGE_STEP_KIND_ACCEPTED -> model + " accepts.";
            case CHALLENGE_STEP_KIND_DISGRACED -> "The challenge is refused, and " + model + " is Disgraced.";
            case CHALLENGE_STEP_KIND_STRIKES_FIRST -> model + " strikes first.";
            case CHALLENGE_STEP_KIND_WON ->
                model + " wins the challenge, for " + Wording.count(step.getPoints(), "point") + " in the combat.";
            default -> "The challenge ends with neither ahead.";
        };
    }

    String resolved(CombatResolved combat) {
        String between = "The combat of "
                + Wording.list(combat.getUnitsList().stream()
                        .map(id -> lineup.unit(id).title())
                        .toList());
        if (!combat.hasLoser()) {
            return between + " is a tie, " + combat.getPoints(0) + " all.";
        }
        int winner = Battle.enemyOf(combat.getLoser());
        return between + " goes to " + Wording.seat(winner) + ", " + combat.getPoints(winner) + " to "
                + combat.getPoints(combat.getLoser()) + ".";
    }
}
