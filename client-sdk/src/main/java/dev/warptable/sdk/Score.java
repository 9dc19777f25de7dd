package dev.warptable.sdk;

/**
 * How games in an {@link Arena} came out for its first entrant.
 *
 * @param wins games won
 * @param draws games that neither won
 * @param losses games that the second entrant won
 * @param decisions of both bots, without those that they only played forward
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

    /** How many were played. */
    public int games() {
        return wins + draws + losses;
    }

    /** Of the first entrant's wins. A draw is not half a win. */
    public Share winRate() {
        return share(wins);
    }

    /** Of the second entrant's wins. */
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
