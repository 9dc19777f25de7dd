package dev.warptable.sdk;

/**
 * The results of an {@link Arena}'s games, from its first entrant's side.
 *
 * @param wins games that the first entrant won
 * @param draws games that neither won
 * @param losses games that the second entrant won
 * @param decisions how many decisions both bots answered, not counting those in their forks
 */
public record Score(int wins, int draws, int losses, long decisions) {
    static final Score NONE = new Score(0, 0, 0, 0);

    private static final double Z_95 = 1.959964;

    /**
     * A share of the games, with Wilson's 95% confidence interval.
     *
     * @param rate from 0 to 1
     * @param low the lower end of the interval
     * @param high the upper end
     */
    public record Share(double rate, double low, double high) {}

    /** How many games were played. */
    public int games() {
        return wins + draws + losses;
    }

    /** The share of all games that the first entrant won. A draw does not count as half a win. */
    public Share winRate() {
        return share(wins);
    }

    /** The share of all games that the second entrant won. */
    public Share lossRate() {
        return share(losses);
    }

    private Share share(int count) {
        double games = games();
        double weight = games + Z_95 * Z_95;
        double centre = (count + Z_95 * Z_95 / 2) / weight;
        double reach = Z_95 * Math.sqrt(count * (games - count) / games + Z_95 * Z_95 / 4) / weight;
        return new Share(count / games, Math.max(0, centre - reach), Math.min(1, centre + reach));
    }

    Score plus(Score other) {
        return new Score(wins + other.wins, draws + other.draws, losses + other.losses, decisions + other.decisions);
    }
}
