package dev.warptable.sdk.bots.battle;

import dev.warptable.battle.card.Lineup;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.field.Contact;
import dev.warptable.battle.field.LineOfSight;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.movement.Manoeuvre;
import dev.warptable.battle.pack.Mission;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.ObjectiveControl;
import dev.warptable.proto.battle.Award;
import dev.warptable.proto.battle.Deed;
import dev.warptable.proto.battle.Location;
import dev.warptable.proto.battle.Objective;
import dev.warptable.proto.battle.Phase;
import dev.warptable.proto.battle.Turn;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A battle at one moment, as the bots see it. */
final class Board {
    /** What one victory point is worth in army points. */
    static final double VICTORY_POINT = 40;

    record Marker(int id, Spot at, int value) {}

    final Battle battle;
    final Turn turn;
    /** Every unit that is still in the game, of both sides. */
    final List<Troop> troops = new ArrayList<>();
    /** The most valuable first. */
    final List<Marker> markers = new ArrayList<>();

    private final List<List<Troop>> sides = List.of(new ArrayList<>(), new ArrayList<>());
    private @Nullable LineOfSight sight;
    private @Nullable Plan plan;

    Board(Battle battle) {
        this.battle = battle;
        turn = battle.turn();
        Harm harm = Harm.of(battle.lineup());
        for (UnitCard card : battle.lineup().units()) {
            if (!battle.standing(card).isEmpty() && !battle.isAt(card, Location.LOCATION_DESTROYED)) {
                Troop troop = new Troop(battle, harm, card, troops.size(), whereIs(card));
                troops.add(troop);
                sides.get(card.seat()).add(troop);
            }
        }
        for (int id : ObjectiveControl.all(battle)) {
            Objective marker = battle.get(id).getObjective();
            markers.add(new Marker(id, Spot.of(marker.getPosition()), marker.getValue()));
        }
        markers.sort(Comparator.comparingInt(marker -> -marker.value));
    }

    private Spot whereIs(UnitCard card) {
        int transport = battle.state(card).getTransport();
        if (battle.onTable(transport == 0 ? card : battle.lineup().unit(transport))) {
            return Spot.of(Manoeuvre.hub(battle, card));
        }
        return Spot.of(Plane.centre(battle.deploymentZone(card.seat()).outline().corners()));
    }

    List<Troop> side(int seat) {
        return sides.get(seat);
    }

    List<Troop> foesOf(Troop troop) {
        return sides.get(Battle.enemyOf(troop.seat));
    }

    /** The troop that a unit or a model counts in. Null if none of its models stands. */
    @Nullable
    Troop find(int id) {
        Lineup lineup = battle.lineup();
        UnitCard card =
                battle.unitOf(lineup.isUnit(id) ? lineup.unit(id).models().get(0) : lineup.model(id));
        for (Troop troop : side(card.seat())) {
            if (troop.card == card) {
                return troop;
            }
        }
        return null;
    }

    Plan plan() {
        if (plan == null) {
            plan = new Plan(this);
        }
        return plan;
    }

    /** How many more times the seat will score markers, counting the turn in progress. */
    int turnsLeft(int seat) {
        int turns = battle.lineup().mission().turns();
        if (turn.getBattleTurn() == 0) {
            return turns;
        }
        boolean played = seat == turn.getFirstSeat() && turn.getActiveSeat() != seat;
        return turns - turn.getBattleTurn() + (played ? 0 : 1);
    }

    /** Whether the troop has had its move in the turn in progress. */
    boolean hasMoved(Troop troop) {
        return turn.getBattleTurn() > 0
                && troop.seat == turn.getActiveSeat()
                && (turn.getPhaseValue() > Phase.PHASE_MOVEMENT_VALUE || troop.did(Deed.DEED_SELECTED_TO_MOVE));
    }

    /** Roughly what share of each troop sees the other. */
    double sight(Troop a, Troop b) {
        if (!a.onTable || !b.onTable) {
            return 0;
        }
        sight = sight == null ? new LineOfSight(battle) : sight;
        int lines = (sight.sees(a.lead(), b.lead()) ? 1 : 0)
                + (sight.sees(a.models.get(a.models.size() - 1), b.models.get(b.models.size() - 1)) ? 1 : 0);
        return lines == 1 ? 0.7 : lines / 2.0;
    }

    /** The range from a typical model of one to the nearest of the other. */
    static double range(Spot from, Spot to, Troop target) {
        return Math.max(0, from.to(to) - target.spread);
    }

    double gap(Troop a, Troop b) {
        return Contact.gap(battle, a.card, b.card) / Plane.INCH;
    }

    /** What the troop stands to score at the end of its next turn, in army points. */
    double stake(Troop troop) {
        Marker goal = plan().goalOf(troop);
        return goal == null || turnsLeft(troop.seat) == 0 || troop.at.to(goal.at) > troop.rush + Plan.FOOTHOLD
                ? 0
                : VICTORY_POINT * troop.pointsFor(goal.value);
    }

    /** What it is worth to take that many wounds off the troop. */
    double worthOfHarm(Troop troop, double wounds) {
        double share = Math.min(1, wounds / troop.wounds);
        return share * (troop.worth() + stake(troop) * turnsLeft(troop.seat)) + share * share * bounty(troop);
    }

    /** What destroying it scores, in army points. */
    double bounty(Troop troop) {
        Mission mission = battle.lineup().mission();
        List<Award> had = battle.side(Battle.enemyOf(troop.seat)).getAwardsList();
        boolean warlord = troop.card.hasRole("High Command") && !had.contains(Award.AWARD_SLAY_THE_WARLORD);
        boolean first = turn.getBattleTurn() == 1
                && turn.getActiveSeat() != troop.seat
                && !had.contains(Award.AWARD_FIRST_STRIKE);
        return VICTORY_POINT
                * (mission.killPoints()
                        + (warlord ? mission.bonuses().slayTheWarlord() : 0)
                        + (first ? mission.bonuses().firstStrike() : 0));
    }

    /** What one troop's shooting at another is worth as they stand. */
    double worthOfShooting(Troop attacker, Troop target) {
        double range = Math.min(range(attacker.at, target.at, target), gap(attacker, target) + 1);
        boolean still = attacker.seat != turn.getActiveSeat() || !attacker.did(Deed.DEED_MOVED);
        double wounds = attacker.shooting(target, range, still) * attacker.aim();
        return worthOfHarm(target, wounds * (0.3 + 0.7 * sight(attacker, target)));
    }
}
