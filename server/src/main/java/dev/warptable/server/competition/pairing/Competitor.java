package dev.warptable.server.competition.pairing;

import dev.warptable.content.Names;
import dev.warptable.proto.Contender;
import dev.warptable.proto.Entrant;
import dev.warptable.proto.Scoring;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;

/** One entrant, with what they have done in the rounds that count towards points. */
public final class Competitor {
    private static final double LEAST_MATCH_WINS = 0.33;

    /** A game that was played, and the points that it earned. */
    record Meeting(Competitor opponent, int points) {}

    final Entrant entrant;
    final int index;
    final String club;
    final String allegiance;
    final List<Meeting> meetings = new ArrayList<>();
    // By index, everyone that they have been paired with, whatever came of it.
    final BitSet opponents = new BitSet();

    int points;
    int wins;
    int winsPlayed;
    int draws;
    int losses;
    int byes;
    int scored;
    // How many more times they have had the first seat than the second.
    int firstSeats;
    // The smallest bracket that they were in, and 1 for the winner.
    int reached;
    boolean knockedOut;

    Competitor(Entrant entrant, int index) {
        this.index = index;
        this.entrant = entrant;
        this.club = Names.key(entrant.getDetails().getClub());
        this.allegiance = Names.key(entrant.getDetails().getAllegiance());
    }

    public int number() {
        return entrant.getNumber();
    }

    String name() {
        return entrant.getDetails().getName();
    }

    boolean hasMet(Competitor other) {
        return opponents.get(other.index);
    }

    boolean sharesClub(Competitor other) {
        return !club.isEmpty() && club.equals(other.club);
    }

    boolean sharesAllegiance(Competitor other) {
        return !allegiance.isEmpty() && allegiance.equals(other.allegiance);
    }

    /** A win with no game counts as their average game. */
    double victoryPoints() {
        return meetings.isEmpty() ? 0 : scored + (double) scored / meetings.size() * (wins - winsPlayed);
    }

    double pointsPerRound() {
        return (double) points / Math.max(1, wins + draws + losses);
    }

    double matchWins(Scoring scoring) {
        return Math.max(LEAST_MATCH_WINS, Math.min(1, pointsPerRound() / scoring.getWin()));
    }

    DoubleStream ofOpponents(ToDoubleFunction<Competitor> measure) {
        return meetings.stream().map(Meeting::opponent).mapToDouble(measure);
    }

    Contender.Builder contender() {
        return Contender.newBuilder().setEntrant(number()).setPoints(points);
    }
}
