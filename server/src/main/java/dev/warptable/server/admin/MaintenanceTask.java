package dev.warptable.server.admin;

import dev.warptable.proto.ClientMessage;
import dev.warptable.proto.Judge;
import dev.warptable.proto.Result;
import dev.warptable.server.store.Database;
import dev.warptable.server.store.id.Ids;
import dev.warptable.server.store.records.MatchRecord;
import java.sql.SQLException;
import java.util.List;

/** Background work that is done a page at a time, so that no transaction grows long. Any server may try any page twice. */
interface MaintenanceTask {
    /**
     * What one page came to.
     *
     * @param next where the next page begins, or {@link Ids#NONE} after the last
     * @param rulings for unfinished matches, which only their own hosts may change
     */
    record Page(long next, List<ClientMessage> rulings) {
        static final Page LAST = new Page(Ids.NONE, List.of());
    }

    int PAGE_MATCHES = 100;

    /** On the store's thread. The first page is from {@link Ids#NONE}. */
    Page page(Database database, long from) throws SQLException;

    /** Applies once for each request id. */
    static ClientMessage ruling(MatchRecord match, long requestId, Judge.Builder act) {
        return ClientMessage.newBuilder()
                .setRequestId(requestId)
                .setJudge(act.setMatchId(Ids.text(match.getId())))
                .build();
    }

    static Judge.Builder ending(String reason) {
        return Judge.newBuilder().setResult(Result.newBuilder().setReason(reason));
    }
}
