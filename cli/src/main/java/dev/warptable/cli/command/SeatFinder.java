package dev.warptable.cli.command;

import dev.warptable.cli.option.Documents;
import dev.warptable.cli.option.MatchOptions;
import dev.warptable.engine.RefusedException;
import dev.warptable.proto.Catalogue;
import dev.warptable.proto.Document;
import dev.warptable.proto.ListMatches;
import dev.warptable.proto.MatchInfo;
import dev.warptable.proto.MatchList;
import dev.warptable.proto.MatchStatus;
import dev.warptable.proto.RefusalCode;
import dev.warptable.proto.Setup;
import dev.warptable.proto.Terms;
import dev.warptable.sdk.MatchListener;
import dev.warptable.sdk.RemoteMatch;
import dev.warptable.sdk.WarptableClient;
import dev.warptable.server.content.MatchPacks;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Creates or joins the match that {@code bot} is to play in. */
final class SeatFinder {
    private static final int LOOK_AGAIN_MILLIS = 500;
    private static final int LOOKS = 4;
    private static final int MAX_PAGES = 20;

    private final WarptableClient client;
    private final Setup setup;
    private final Terms terms;
    private final String army;
    private final MatchListener listener;
    private final Consumer<RemoteMatch> taken;

    SeatFinder(
            WarptableClient client,
            Setup setup,
            Terms terms,
            String army,
            MatchListener listener,
            Consumer<RemoteMatch> taken) {
        this.terms = terms;
        this.client = client;
        this.setup = setup;
        this.army = army;
        this.listener = listener;
        this.taken = taken;
    }

    RemoteMatch create() {
        RemoteMatch match = client.create(setup, terms, document(), listener).join();
        taken.accept(match);
        return match;
    }

    /** Or goes back to the seat that the bot's account has there. */
    RemoteMatch join(String matchId) {
        boolean seated = client.describe(matchId).join().hasYourSeat();
        RemoteMatch match =
                (seated ? client.watch(matchId, listener) : client.join(matchId, document(), listener)).join();
        taken.accept(match);
        return match;
    }

    /** The newest open match that fits, or else a new one. */
    RemoteMatch find() throws InterruptedException {
        RemoteMatch open = joinAny(openMatches());
        if (open != null) {
            return open;
        }
        // Two bots that start together both create a match, so the newer moves to the older.
        RemoteMatch own = create();
        for (int look = 0; look < LOOKS && !own.view().hasBegun(); look++) {
            List<String> ids = openMatches();
            int place = ids.indexOf(own.id());
            RemoteMatch older = place < 0 ? null : joinAny(ids.subList(place + 1, ids.size()));
            if (older != null) {
                own.removeListener(listener);
                own.concede().join();
                return older;
            }
            Thread.sleep(LOOK_AGAIN_MILLIS);
        }
        return own;
    }

    private @Nullable RemoteMatch joinAny(List<String> ids) {
        for (String id : ids) {
            try {
                return join(id);
            } catch (CompletionException e) {
                boolean gone = e.getCause() instanceof RefusedException refused
                        && (refused.code() == RefusalCode.REFUSAL_CODE_MATCH_FULL
                                || refused.code() == RefusalCode.REFUSAL_CODE_MATCH_OVER);
                if (!gone) {
                    throw e;
                }
            }
        }
        return null;
    }

    private List<String> openMatches() {
        List<String> ids = new ArrayList<>();
        ListMatches.Builder filter = ListMatches.newBuilder().setStatus(MatchStatus.MATCH_STATUS_OPEN);
        for (int page = 0;
                page == 0 || (page < MAX_PAGES && !filter.getPageToken().isEmpty());
                page++) {
            MatchList list = client.list(filter.build()).join();
            list.getMatchesList().stream().filter(this::fits).forEach(match -> ids.add(match.getMatchId()));
            filter.setPageToken(list.getNextPageToken());
        }
        return ids;
    }

    private boolean fits(MatchInfo match) {
        Setup offered = match.getSetup();
        Catalogue catalogue = catalogue();
        String scenario = offered.getScenario().isEmpty() && catalogue.getScenariosCount() > 0
                ? catalogue.getScenarios(0).getId()
                : offered.getScenario();
        return offered.getRuleset().equals(setup.getRuleset())
                && (setup.getScenario().isEmpty() || setup.getScenario().equals(scenario))
                && (setup.getPacksCount() == 0
                        || offered.getPacksList()
                                .equals(MatchPacks.sealed(setup).getPacksList()))
                && offered.getSettingsMap()
                        .entrySet()
                        .containsAll(setup.getSettingsMap().entrySet());
    }

    private Document document() {
        return army.isEmpty() ? Document.getDefaultInstance() : Documents.named(army, catalogue());
    }

    private Catalogue catalogue() {
        return MatchOptions.catalogue(client.welcome(), setup.getRuleset());
    }
}
