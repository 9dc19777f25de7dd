package dev.warptable.server.competition.pairing;

import dev.warptable.proto.Entrant;
import dev.warptable.proto.GameOutcome;
import dev.warptable.proto.GameResult;
import dev.warptable.proto.Pairing;
import dev.warptable.proto.Placing;
import dev.warptable.proto.RoundInfo;
import dev.warptable.proto.RoundStatus;
import dev.warptable.proto.Tiebreak;
import dev.warptable.proto.TournamentFormat;
import dev.warptable.proto.TournamentPlan;
import dev.warptable.server.store.records.TournamentRecord;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;

/** A tournament's entrants, ranked by the results of the rounds that have started. It does not change once made. */
public final class Field {
    // Sums of the same fractions in another order must still tie.
    private static final double PRECISION = 1e9;

    final TournamentRecord tournament;
    final TournamentPlan plan;
    final List<Pairing> pairings;

    private final Map<Integer, Competitor> byNumber = new LinkedHashMap<>();
    private final Map<Integer, List<Double>> tiebreaks = new HashMap<>();
    private final List<Competitor> ranked = new ArrayList<>();

    /** The pairings are in order of round and table. */
    public Field(TournamentRecord tournament, List<Entrant> entrants, List<Pairing> pairings) {
        this.tournament = tournament;
        this.plan = tournament.getPlan();
        this.pairings = pairings.stream()
                .filter(pairing -> round(pairing).getStatus() != RoundStatus.ROUND_STATUS_DRAFT)
                .toList();
        entrants.forEach(entrant -> byNumber.put(entrant.getNumber(), new Competitor(entrant, byNumber.size())));
        this.pairings.forEach(this::count);
        rank();
    }

    private RoundInfo round(Pairing pairing) {
        return tournament.getRounds(pairing.getRound() - 1);
    }

    Competitor competitor(int number) {
        return Objects.requireNonNull(byNumber.get(number));
    }

    /** Those who would be paired now, best first. */
    public List<Competitor> ready() {
        return ranked.stream()
                .filter(competitor ->
                        Readiness.missing(plan, competitor.entrant).isEmpty())
                .toList();
    }

    /** The same in any run with this plan's seed, and different for each draw. */
    long lot(Competitor competitor, int draw) {
        return new SplittableRandom((long) plan.getSeed() << 32 ^ (long) draw << 20 ^ competitor.number()).nextLong();
    }

    private void count(Pairing pairing) {
        Competitor a = competitor(pairing.getA().getEntrant());
        Competitor b = pairing.hasB() ? competitor(pairing.getB().getEntrant()) : null;
        int bracket = round(pairing).getBracketSize();
        if (bracket > 0) {
            int advances = Bracket.advances(pairing);
            for (Competitor competitor : b == null ? List.of(a) : List.of(a, b)) {
                competitor.reached = competitor.number() == advances ? bracket / 2 : bracket;
                competitor.knockedOut = pairing.hasResult() && competitor.number() != advances;
            }
            if (plan.getFormat() != TournamentFormat.TOURNAMENT_FORMAT_ELIMINATION) {
                return;
            }
        }
        if (b == null) {
            a.byes++;
            a.wins++;
            a.points += plan.getScoring().getBye();
            return;
        }
        a.firstSeats++;
        b.firstSeats--;
        a.opponents.set(b.index);
        b.opponents.set(a.index);
        if (pairing.hasResult()) {
            GameResult result = pairing.getResult();
            count(a, b, result, GameOutcome.GAME_OUTCOME_A_WINS, result.getScoreA());
            count(b, a, result, GameOutcome.GAME_OUTCOME_B_WINS, result.getScoreB());
        }
    }

    private void count(Competitor own, Competitor other, GameResult result, GameOutcome win, int score) {
        int points;
        if (result.getOutcome() == win) {
            own.wins++;
            own.winsPlayed += result.getUnplayed() ? 0 : 1;
            points = plan.getScoring().getWin();
        } else if (result.getOutcome() == GameOutcome.GAME_OUTCOME_DRAW) {
            own.draws++;
            points = plan.getScoring().getDraw();
        } else {
            own.losses++;
            points = result.getUnplayed() ? 0 : plan.getScoring().getLoss();
        }
        own.points += points;
        if (!result.getUnplayed()) {
            own.scored += score;
            own.meetings.add(new Competitor.Meeting(other, points));
        }
    }

    private void rank() {
        ranked.addAll(byNumber.values());
        ranked.forEach(competitor -> tiebreaks.put(competitor.number(), new ArrayList<>()));
        for (Tiebreak tiebreak : plan.getTiebreaksList()) {
            // All at once, since head to head asks who is level so far.
            double[] values =
                    ranked.stream().mapToDouble(own -> value(tiebreak, own)).toArray();
            for (int index = 0; index < values.length; index++) {
                tiebreaksOf(ranked.get(index)).add(Math.round(values[index] * PRECISION) / PRECISION);
            }
        }
        Comparator<Competitor> order = Comparator.<Competitor>comparingInt(own -> lastIfZero(own.reached))
                .thenComparingInt(own -> -own.points);
        for (int index = 0; index < plan.getTiebreaksCount(); index++) {
            int nth = index;
            order = order.thenComparingDouble(own -> -tiebreaksOf(own).get(nth));
        }
        ranked.sort(order.thenComparingInt(
                        own -> lastIfZero(own.entrant.getDetails().getSeed()))
                .thenComparingLong(own -> lot(own, 0)));
    }

    private static int lastIfZero(int value) {
        return value == 0 ? Integer.MAX_VALUE : value;
    }

    private List<Double> tiebreaksOf(Competitor competitor) {
        return Objects.requireNonNull(tiebreaks.get(competitor.number()));
    }

    private double value(Tiebreak tiebreak, Competitor own) {
        return switch (tiebreak) {
            case TIEBREAK_VICTORY_POINTS -> own.victoryPoints();
            case TIEBREAK_STRENGTH_OF_SCHEDULE ->
                own.ofOpponents(Competitor::pointsPerRound).average().orElse(0);
            case TIEBREAK_OPPONENTS_MATCH_WINS ->
                own.ofOpponents(other -> other.matchWins(plan.getScoring()))
                        .average()
                        .orElse(0);
            case TIEBREAK_BUCHHOLZ -> own.ofOpponents(other -> other.points).sum();
            case TIEBREAK_HEAD_TO_HEAD ->
                own.meetings.stream()
                        .filter(meeting -> meeting.opponent().points == own.points
                                && tiebreaksOf(meeting.opponent()).equals(tiebreaksOf(own)))
                        .mapToInt(Competitor.Meeting::points)
                        .sum();
            case TIEBREAK_UNSPECIFIED, UNRECOGNIZED -> 0;
        };
    }

    /** The rank of the best. It is 1, unless those who got furthest in a bracket are all out and so share their last place. */
    private int bestRank() {
        List<Competitor> furthest = ranked.stream()
                .takeWhile(own -> own.reached == ranked.get(0).reached)
                .toList();
        boolean noWinner = furthest.stream().anyMatch(own -> own.knockedOut)
                && furthest.stream().allMatch(own -> own.knockedOut || own.entrant.getDropped());
        return noWinner ? furthest.size() : 1;
    }

    /** Best first. Only those who have been paired are placed. */
    public List<Placing> placings() {
        List<Placing> placings = new ArrayList<>();
        int bestRank = bestRank();
        for (Competitor own : ranked) {
            if (own.entrant.getHasPlayed()) {
                placings.add(Placing.newBuilder()
                        .setRank(Math.max(bestRank, placings.size() + 1))
                        .setEntrant(own.number())
                        .setDetails(own.entrant.getDetails())
                        .setDropped(own.entrant.getDropped())
                        .setPoints(own.points)
                        .setWins(own.wins)
                        .setDraws(own.draws)
                        .setLosses(own.losses)
                        .setByes(own.byes)
                        .addAllTiebreaks(tiebreaksOf(own))
                        .setReached(own.reached)
                        .build());
            }
        }
        return placings;
    }
}
