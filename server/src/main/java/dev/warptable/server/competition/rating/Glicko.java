package dev.warptable.server.competition.rating;

import java.util.List;
import java.util.function.DoubleUnaryOperator;

/** A Glicko-2 rating, on the scale that players see. The letters are those of Glickman's description. */
public record Glicko(double rating, double deviation, double volatility) {
    public static final Glicko NEWCOMER = new Glicko(1500, 350, 0.06);

    private static final double TAU = 0.5;
    private static final double SCALE = 173.7178;
    private static final double TOLERANCE = 0.000001;

    /** The score is 1 for a win, 0.5 for a draw and 0 for a loss. */
    public record Game(Glicko opponent, double score) {}

    /** After one rating period with these games, of which there is at least one. */
    public Glicko after(List<Game> games) {
        double mu = mu();
        double phi = deviation / SCALE;
        double information = 0;
        double surprise = 0;
        for (Game game : games) {
            double theirs = game.opponent.deviation / SCALE;
            double g = 1 / Math.sqrt(1 + 3 * theirs * theirs / (Math.PI * Math.PI));
            double expected = 1 / (1 + Math.exp(-g * (mu - game.opponent.mu())));
            information += g * g * expected * (1 - expected);
            surprise += g * (game.score - expected);
        }
        double sigma = volatilityAfter(phi, 1 / information, surprise / information);
        double next = 1 / Math.sqrt(1 / (phi * phi + sigma * sigma) + information);
        return new Glicko(rating + SCALE * next * next * surprise, Math.min(NEWCOMER.deviation, SCALE * next), sigma);
    }

    /** After rating periods with no games. */
    public Glicko idle(double periods) {
        double drift = SCALE * volatility;
        return new Glicko(
                rating,
                Math.min(NEWCOMER.deviation, Math.sqrt(deviation * deviation + periods * drift * drift)),
                volatility);
    }

    private double mu() {
        return (rating - NEWCOMER.rating) / SCALE;
    }

    // The Illinois method.
    private double volatilityAfter(double phi, double v, double delta) {
        double start = Math.log(volatility * volatility);
        double spread = phi * phi + v;
        DoubleUnaryOperator f =
                x -> Math.exp(x) * (delta * delta - spread - Math.exp(x)) / (2 * Math.pow(spread + Math.exp(x), 2))
                        - (x - start) / (TAU * TAU);
        double a = start;
        double b = delta * delta > spread ? Math.log(delta * delta - spread) : start - TAU;
        while (delta * delta <= spread && f.applyAsDouble(b) < 0) {
            b -= TAU;
        }
        double fa = f.applyAsDouble(a);
        double fb = f.applyAsDouble(b);
        while (Math.abs(b - a) > TOLERANCE) {
            double c = a + (a - b) * fa / (fb - fa);
            double fc = f.applyAsDouble(c);
            if (fc * fb <= 0) {
                a = b;
                fa = fb;
            } else {
                fa /= 2;
            }
            b = c;
            fb = fc;
        }
        return Math.exp(a / 2);
    }
}
