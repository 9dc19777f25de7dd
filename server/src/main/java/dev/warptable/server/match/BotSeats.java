package dev.warptable.server.match;

import dev.warptable.engine.RefusedException;
import dev.warptable.engine.state.Audience;
import dev.warptable.proto.BotListing;
import dev.warptable.proto.Decision;
import dev.warptable.proto.Delegate;
import dev.warptable.proto.MatchStatus;
import dev.warptable.proto.RefusalCode;
import dev.warptable.proto.SeatBot;
import dev.warptable.sdk.bots.BundledBot;
import dev.warptable.server.store.StoreLane;
import dev.warptable.server.store.records.MatchRecord;
import dev.warptable.server.store.records.SeatRecord;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** Which seats the server's own bots play, and the requests that give them one. */
final class BotSeats {
    private static final int SLOWEST_PACE_MILLIS = 2000;
    private static final int GAME_MASTER = 0;

    private BotSeats() {}

    static CompletableFuture<?> seat(MatchHost host, Match match, Request request, SeatBot asked) {
        MatchRecord record = match.record();
        if (record.getCreator() != request.player().id()) {
            throw Refusals.forbidden("Only the creator of a match may seat a bot in it.");
        }
        for (SeatRecord seat : record.getSeatsList()) {
            if (isBot(seat) && seat.getSeatedBy() == request.id()) {
                request.requireRetryOf(seat.getSeatedByFingerprint());
                return describe(match, request);
            }
        }
        BundledBot bot = offered(host, record, asked.getBot(), BotListing::getRulesetsList, "take a seat");
        SeatRecord occupant = SeatRecord.newBuilder()
                .setPlayer(playerId(bot))
                .setPlayerName(bot.name().charAt(0) + bot.id().substring(1) + " bot")
                .setBot(bot.id())
                .setPaceMillis(checkedPace(asked.getPaceMillis()))
                .build();
        return Seating.takeFreeSeat(host, match, request, occupant, asked.getDocument());
    }

    /** The same in every match and on every server, and far below any id that a person is given. */
    private static long playerId(BundledBot bot) {
        return switch (bot) {
            case RANDOM -> 1;
            case GREEDY -> 2;
            case SEARCH -> 3;
            case EAGER -> 4;
        };
    }

    static CompletableFuture<?> delegate(MatchHost host, Match match, Request request, Delegate asked) {
        if (Access.requireSeat(host, match, request) != GAME_MASTER) {
            throw Refusals.forbidden("Only a game master may delegate to a bot.");
        }
        match.requireUnfinished();
        String name = asked.getBot().isEmpty()
                ? ""
                : offered(
                                host,
                                match.record(),
                                asked.getBot(),
                                BotListing::getDelegateRulesetsList,
                                "run a game master's characters")
                        .id();
        MatchRecord.Builder changed = match.stored().toBuilder();
        changed.getSeatsBuilder(GAME_MASTER).setDelegate(name).setPaceMillis(checkedPace(asked.getPaceMillis()));
        MatchRecord record = changed.build();
        StoreLane.Write alarm = Timekeeping.write(
                host.shard, record, match.clock(), match.state().decision());
        return host.store(
                database -> {
                    database.matches().update(record);
                    alarm.run(database);
                },
                () -> {
                    match.setRecord(record);
                    var unused = describe(match, request);
                    host.watchers.tell(match.record(), request.peer());
                });
    }

    private static CompletableFuture<?> describe(Match match, Request request) {
        request.reply(MatchInfos.message(match.record(), request.player().id()));
        return MatchHost.FINISHED;
    }

    private static BundledBot offered(
            MatchHost host, MatchRecord record, String name, Function<BotListing, List<String>> rulesets, String job) {
        String ruleset = record.getSetup().getRuleset();
        List<String> able = host.shard.services.library().bots().stream()
                .filter(listing -> rulesets.apply(listing).contains(ruleset))
                .map(BotListing::getName)
                .toList();
        return BundledBot.named(name)
                .filter(bot -> able.contains(bot.id()))
                .orElseThrow(() -> new RefusedException(
                        RefusalCode.REFUSAL_CODE_NOT_FOUND,
                        "No bot called " + RefusedException.quote(name) + " can " + job + " in " + ruleset + "."
                                + (able.isEmpty() ? "" : " Choose from: " + String.join(", ", able) + ".")));
    }

    private static int checkedPace(int millis) {
        if (Integer.compareUnsigned(millis, SLOWEST_PACE_MILLIS) > 0) {
            throw Refusals.limit("A bot's pace may be at most " + SLOWEST_PACE_MILLIS + " ms.");
        }
        return millis;
    }

    static boolean isBot(SeatRecord seat) {
        return !seat.getBot().isEmpty();
    }

    /** A bit for each seat that a bot holds. Those are never absent, and agree to any pause. */
    static int held(MatchRecord record) {
        int seats = 0;
        for (int seat = 0; seat < record.getSeatsCount(); seat++) {
            seats |= isBot(record.getSeats(seat)) ? Audience.seat(seat) : 0;
        }
        return seats;
    }

    /** Whether a bot holds a seat or has been delegated to. */
    static boolean any(MatchRecord record) {
        return held(record) != 0 || !record.getSeats(GAME_MASTER).getDelegate().isEmpty();
    }

    /** The bot that must answer the decision, if any. */
    static Optional<BundledBot> deciding(MatchRecord record, Decision pending) {
        if (pending.getId() == 0 || record.getStatus() != MatchStatus.MATCH_STATUS_LIVE) {
            return Optional.empty();
        }
        SeatRecord seat = record.getSeats(pending.getSeat());
        if (isBot(seat)) {
            return BundledBot.named(seat.getBot());
        }
        return seat.getDelegate().isEmpty() || BundledBot.isAboutTheScene(pending)
                ? Optional.empty()
                : BundledBot.named(seat.getDelegate());
    }
}
