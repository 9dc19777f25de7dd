package dev.warptable.sdk.bots.battle;

import dev.warptable.battle.geometry.Plane;
import dev.warptable.sdk.Offer;
import dev.warptable.sdk.battle.BattleVerb;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Where the greedy bot sends a troop: to its marker or, with none, to where it can do harm. */
record Marching(Board board) {
    /** The troop's offers that take a placement. Null if it should stay. */
    @Nullable
    Offer order(Troop troop, List<Offer> offers) {
        Offer walk = find(offers, BattleVerb.MOVE);
        Offer rush = Objects.requireNonNullElse(find(offers, BattleVerb.RUSH), walk == null ? offers.get(0) : walk);
        Spot goal = goalOf(troop);
        if (walk == null) {
            return offers.get(0).toward(goal.point());
        }
        Board.Marker marker = board.plan().goalOf(troop);
        if (marker != null) {
            double distance = troop.at.to(goal);
            return distance < Plan.ON_THE_MARKER
                    ? null
                    : (movesTo(distance, troop.rush) < movesTo(distance, troop.move) ? rush : walk)
                            .toward(goal.point());
        }
        double standing = bestShot(troop, troop.at, true);
        double advancing = bestShot(troop, troop.at.toward(goal, troop.move), false);
        if (standing > 0 && standing >= advancing && !prefersMelee(troop)) {
            return null;
        }
        boolean idle = advancing == 0 && troop.at.to(goal) > troop.rush + Plan.FOOTHOLD;
        return (idle ? rush : walk).toward(goal.point());
    }

    private static double movesTo(double distance, double pace) {
        return Math.max(1, Math.ceil((distance - Plan.FOOTHOLD + 1) / pace));
    }

    static @Nullable Offer find(List<Offer> offers, BattleVerb verb) {
        return offers.stream().filter(offer -> offer.is(verb)).findFirst().orElse(null);
    }

    /** Its marker, or else the enemy that it would hurt most for the walk, or else the middle of the table. */
    Spot goalOf(Troop troop) {
        Board.Marker marker = board.plan().goalOf(troop);
        if (marker != null) {
            return marker.at();
        }
        Troop quarry = quarry(troop);
        return quarry == null
                ? Spot.of(Plane.centre(board.battle.lineup().table().corners()))
                : quarry.at;
    }

    @Nullable
    Troop quarry(Troop troop) {
        Best<Troop> best = new Best<>(0);
        for (Troop foe : board.foesOf(troop)) {
            if (foe.onTable) {
                double wounds = troop.shooting(foe, 12, false) + troop.melee(foe) / 2;
                best.consider(foe, board.worthOfHarm(foe, wounds) / (6 + troop.at.to(foe.at)));
            }
        }
        return best.choice();
    }

    private boolean prefersMelee(Troop troop) {
        Troop quarry = quarry(troop);
        return quarry != null && troop.melee(quarry) > 1.5 * troop.shooting(quarry, 12, true);
    }

    /** From another place, it can only hope to see what it cannot see now. */
    private double bestShot(Troop troop, Spot from, boolean still) {
        double best = 0;
        for (Troop foe : board.foesOf(troop)) {
            double wounds =
                    foe.onTable && !foe.isLocked() ? troop.shooting(foe, Board.range(from, foe.at, foe), still) : 0;
            if (wounds > 0 && board.worthOfHarm(foe, wounds) > best) {
                best = Math.max(
                        best, board.worthOfHarm(foe, wounds * Math.max(still ? 0 : 0.4, board.sight(troop, foe))));
            }
        }
        return best;
    }
}
