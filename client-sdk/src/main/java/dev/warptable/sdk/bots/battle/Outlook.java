package dev.warptable.sdk.bots.battle;

import dev.warptable.battle.pack.Mission;
import dev.warptable.battle.state.Battle;
import dev.warptable.proto.battle.Deed;
import dev.warptable.proto.battle.Phase;
import dev.warptable.proto.battle.Side;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The lead in victory points that a position promises. It plays out the rest of the battle on averages: troops follow
 * the {@link Plan}, lose fractions of wounds to fire and charges, and hold markers with some chance. The uneven numbers
 * here and in {@link Force} are a least-squares fit to the final scores of the greedy bot's games against itself.
 */
final class Outlook {
    /** In player turns. */
    private static final int HORIZON = 8;
    /** How much of what it forecasts for each turn comes true. */
    private static final double[] TRUST = {0.73, 0.44, 0.48, 0.40, 0.33, 0.25, 0.17, 0.10};
    /** In victory points, with the whole battle to come. */
    private static final double ARMY_POINT = 0.0037;

    private static final double REACTION_POINT = 0.1;
    private static final double USUAL_SIGHT = 0.41;

    private final Board board;
    private final Sightlines sight;
    private final Mission mission;
    private final int turns;
    private final List<List<Force>> sides = List.of(new ArrayList<>(), new ArrayList<>());
    private final double[] points = new double[2];
    private final double[] markerValues;

    private Outlook(Board board, Sightlines sight) {
        this.board = board;
        this.sight = sight;
        mission = board.battle.lineup().mission();
        turns = Math.min(HORIZON, board.turnsLeft(0) + board.turnsLeft(1));
        board.troops.forEach(troop -> sides.get(troop.seat).add(new Force(board, troop)));
        markerValues = board.markers.stream().mapToDouble(Board.Marker::value).toArray();
        for (Force red : sides.get(0)) {
            for (Force blue : sides.get(1)) {
                red.meet(blue);
                blue.meet(red);
            }
        }
    }

    /** For that seat. A larger lead counts for less and less, since a win is a win. */
    static double of(Board board, Sightlines sight, int seat) {
        Outlook outlook = new Outlook(board, sight);
        double scale = 4 + 1.5 * outlook.turns;
        return scale * Chances.squash(outlook.redLead() * (seat == 0 ? 1 : -1) / scale);
    }

    private double redLead() {
        boolean begun = board.turn.getBattleTurn() > 0;
        int seat = begun ? board.turn.getActiveSeat() : board.turn.getFirstSeat();
        for (int ahead = 0; ahead < turns; ahead++) {
            play(seat, ahead, begun && ahead == 0 ? board.turn.getPhaseValue() : 0);
            seat = Battle.enemyOf(seat);
        }
        double lastMan = 0.77 * Chances.squash((survivors(0) - survivors(1)) / 1.8);
        return tally(0) - tally(1) + mission.bonuses().lastManStanding() * lastMan;
    }

    private double survivors(int seat) {
        return sides.get(seat).stream().mapToDouble(Force::survives).sum();
    }

    private double tally(int seat) {
        Side side = board.battle.side(seat);
        double total = side.getVictoryPoints() + points[seat];
        for (Force force : sides.get(seat)) {
            double bounty = board.bounty(force.troop) / Board.VICTORY_POINT;
            total += force.wounds * force.troop.woundWorth * ARMY_POINT * turns / HORIZON
                    - (1 - force.survives()) * (0.17 * bounty + 0.6 * mission.killPoints());
        }
        return board.turn.getPhaseValue() <= Phase.PHASE_SHOOTING_VALUE
                ? total + REACTION_POINT * side.getReactionPoints()
                : total;
    }

    /** @param phase how far the turn has got; zero for one that has yet to begin */
    private void play(int seat, int ahead, int phase) {
        List<Force> own = sides.get(seat);
        List<Force> foes = sides.get(Battle.enemyOf(seat));
        boolean underWay = phase > 0;
        for (Force force : own) {
            Troop troop = force.troop;
            force.walked = underWay && troop.did(Deed.DEED_MOVED);
            force.rushed = underWay && troop.did(Deed.DEED_RUSHED);
            if (!(underWay && board.hasMoved(troop)) && !(ahead < 2 && troop.isRooted()) && force.tied <= 0.5) {
                force.march();
            }
        }
        for (Force force : own) {
            if (phase <= Phase.PHASE_SHOOTING_VALUE
                    && !force.rushed
                    && !(underWay && force.troop.did(Deed.DEED_SHOT))) {
                shoot(force, foes, ahead, underWay && board.hasMoved(force.troop));
            }
        }
        if (phase <= Phase.PHASE_ASSAULT_VALUE) {
            for (Force force : own) {
                if (!force.rushed && force.tied < 0.5 && !(underWay && force.troop.did(Deed.DEED_DECLARED_CHARGE))) {
                    charge(force, foes);
                }
            }
            sides.forEach(side -> side.forEach(Force::fight));
        }
        score(seat, ahead);
        own.forEach(Force::rally);
    }

    /** Its fire is shared among its targets, mostly to the best. Once it has settled, what it sees is known. */
    private void shoot(Force force, List<Force> foes, int ahead, boolean settled) {
        Troop troop = force.troop;
        double[] wounds = new double[foes.size()];
        double[] appeal = new double[foes.size()];
        double total = 0;
        for (int i = 0; i < foes.size(); i++) {
            Force foe = foes.get(i);
            double range = Board.range(force.at, foe.at, foe.troop);
            double standing = troop.shooting(foe.troop, range, !force.walked);
            double closing = force.closed == 0 ? standing : troop.shooting(foe.troop, range - force.closed, false);
            if (standing + closing > 0 && foe.wounds > 0) {
                double seen = sight.between(board, troop, foe.troop);
                double doubt = settled ? 0 : ahead > 1 || force.strayed || foe.strayed ? 0.87 : 0.3;
                seen += doubt * (USUAL_SIGHT - seen);
                wounds[i] =
                        Math.max(standing * seen, closing * (settled ? seen : Math.max(seen, 0.28))) * (1 - foe.tied);
                double worth = Math.min(wounds[i], foe.wounds) * foe.woundValue;
                appeal[i] = worth * worth * worth;
                total += appeal[i];
            }
        }
        double power = (troop.card.vehicle() ? force.survives() : force.share())
                * (1 - force.tied)
                * (ahead < 2 ? troop.aim() : 1);
        for (int i = 0; i < foes.size() && total > 0; i++) {
            foes.get(i).lose((foes.get(i).troop.card.vehicle() ? 0.75 : 0.61) * power * wounds[i] * appeal[i] / total);
        }
    }

    private void charge(Force force, List<Force> foes) {
        Best<Force> best = new Best<>(0);
        for (Force foe : foes) {
            double chance = force.chargeChance(foe);
            if (chance > 0) {
                double gain = force.troop.melee(foe.troop) * force.share() * foe.woundValue
                        - foe.troop.melee(force.troop) * foe.share() * force.woundValue
                        + 0.4 * foe.survives() * board.stake(foe.troop)
                        - 0.7 * board.stake(force.troop);
                best.consider(foe, chance * gain);
            }
        }
        Force foe = best.choice();
        if (foe != null) {
            force.charge(foe);
        }
    }

    private void score(int seat, int ahead) {
        List<Force> free = new ArrayList<>(sides.get(seat));
        double rate = TRUST[ahead] * (board.battle.side(seat).getCounterOffensive() ? 2 : 1);
        for (int i = 0; i < markerValues.length; i++) {
            Force holder = markerValues[i] > 0 ? strongest(free, board.markers.get(i)) : null;
            if (holder != null) {
                free.remove(holder);
                double held = claim(holder, i, ahead, 1, rate);
                // A second troop steps in where the first cannot.
                Force second = strongest(free, board.markers.get(i));
                if (second != null) {
                    claim(second, i, ahead, 1 - held, 1.35 * rate);
                }
            }
        }
    }

    /** Scores for it, and returns the chance that it holds the marker. */
    private double claim(Force holder, int index, int ahead, double open, double rate) {
        Board.Marker marker = board.markers.get(index);
        double strength = strength(holder, marker);
        double chance = open * Chances.clamp(strength / 0.5) * holder.able();
        Force rival = strongest(sides.get(Battle.enemyOf(holder.troop.seat)), marker);
        if (rival != null) {
            double against = strength(rival, marker);
            double outnumbered =
                    0.5 - 0.5 * Chances.squash((strength - against - 0.5) / (1 + (0.17 + 0.26 * ahead) * against));
            chance *= 1 - 0.85 * outnumbered * rival.able() * Chances.clamp(against);
        }
        points[holder.troop.seat] += rate * chance * holder.troop.pointsFor((int) Math.ceil(markerValues[index] - 0.3));
        markerValues[index] -= mission.depleting() ? chance : 0;
        return chance;
    }

    private @Nullable Force strongest(List<Force> forces, Board.Marker marker) {
        Best<Force> best = new Best<>(0);
        for (Force force : forces) {
            best.consider(force, strength(force, marker) * force.able());
        }
        return best.choice();
    }

    /** Counted model by model while the troop is where it really stands. */
    private double strength(Force force, Board.Marker marker) {
        Troop troop = force.troop;
        double depth = 3.3 + troop.spread - force.at.to(marker.at());
        if (force.closed > 0) {
            return 0.77
                    * force.share()
                    * troop.strength
                    * Chances.clamp((depth + 0.63 * force.closed) / (2 * troop.spread + 2));
        }
        if (troop.strength == 0 || depth < -troop.spread) {
            return 0;
        }
        return force.share()
                * (force.strayed || !troop.onTable
                        ? troop.strength * Chances.clamp(depth / (2 * troop.spread))
                        : sight.strength(board, troop, marker));
    }
}
