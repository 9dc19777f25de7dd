package dev.warptable.server.competition.rating;

import dev.warptable.server.store.Database;
import dev.warptable.server.store.records.RatedGame;
import dev.warptable.server.store.records.RatedGameOrBuilder;
import dev.warptable.server.store.records.RatingRecord;
import dev.warptable.server.store.table.RatingTable;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.OptionalDouble;

/** Stored ratings. Each game is a rating period of its own, and so is each week without one. On the store's thread. */
public final class Ladders {
    private static final double WEEK_MILLIS = (double) Duration.ofDays(7).toMillis();

    private final RatingTable ratings;
    private final long now;

    public Ladders(Database database, long now) {
        this.ratings = database.ratings();
        this.now = now;
    }

    public static String name(String ruleset, boolean bots) {
        return ruleset + (bots ? "/bots" : "/people");
    }

    /** As it stands now, which is less sure than when they last played. */
    public RatingRecord current(long player, String ladder) throws SQLException {
        return ratings.find(player, ladder)
                .map(this::aged)
                .orElse(with(RatingRecord.getDefaultInstance(), Glicko.NEWCOMER).build());
    }

    private RatingRecord aged(RatingRecord stored) {
        return with(stored, glicko(stored).idle(Math.max(0, now - stored.getPlayedMillis()) / WEEK_MILLIS))
                .build();
    }

    /** The score is the first player's. */
    public RatedGame rate(String ladder, List<Long> players, double score) throws SQLException {
        RatedGame.Builder game =
                RatedGame.newBuilder().setLadder(ladder).addAllPlayers(players).setCounted(true);
        for (long player : players) {
            game.addBefore(current(player, ladder));
        }
        for (int side = 0; side < 2; side++) {
            RatingRecord before = game.getBefore(side);
            Glicko after = after(game, side, score);
            game.addChanges(after.rating() - before.getRating());
            ratings.put(
                    players.get(side),
                    ladder,
                    with(before, after)
                            .setGames(before.getGames() + 1)
                            .setPlayedMillis(now)
                            .build());
        }
        return game.build();
    }

    /** Moves both ratings by the difference that another score, or no game at all, would have made at the time. */
    public RatedGame amend(RatedGame rated, OptionalDouble score) throws SQLException {
        RatedGame.Builder game = rated.toBuilder().setCounted(score.isPresent());
        for (int side = 0; side < 2; side++) {
            game.setChanges(
                    side,
                    score.isEmpty()
                            ? 0
                            : after(rated, side, score.getAsDouble()).rating()
                                    - rated.getBefore(side).getRating());
            RatingRecord stored =
                    ratings.find(rated.getPlayers(side), rated.getLadder()).orElse(null);
            if (stored != null) {
                ratings.put(
                        rated.getPlayers(side),
                        rated.getLadder(),
                        stored.toBuilder()
                                .setRating(stored.getRating() - rated.getChanges(side) + game.getChanges(side))
                                .setGames(
                                        stored.getGames() + (game.getCounted() ? 1 : 0) - (rated.getCounted() ? 1 : 0))
                                .build());
            }
        }
        return game.build();
    }

    private static Glicko after(RatedGameOrBuilder game, int side, double score) {
        return glicko(game.getBefore(side))
                .after(List.of(new Glicko.Game(glicko(game.getBefore(1 - side)), side == 0 ? score : 1 - score)));
    }

    private static Glicko glicko(RatingRecord record) {
        return new Glicko(record.getRating(), record.getDeviation(), record.getVolatility());
    }

    private static RatingRecord.Builder with(RatingRecord record, Glicko glicko) {
        return record.toBuilder()
                .setRating(glicko.rating())
                .setDeviation(glicko.deviation())
                .setVolatility(glicko.volatility());
    }
}
