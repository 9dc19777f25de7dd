package dev.warptable.server.competition.common;

import dev.warptable.engine.RefusedException;
import dev.warptable.proto.ServerMessage;
import dev.warptable.server.request.Outgoing;
import dev.warptable.server.request.Request;
import dev.warptable.server.store.Database;
import dev.warptable.server.store.StoreLane;
import dev.warptable.server.store.table.Player;
import dev.warptable.server.store.table.ReceiptTable;
import java.sql.SQLException;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/**
 * A request about a tournament or matchmaking, whose change applies once however often it is sent. Use it on its
 * sender's event loop only.
 */
public record CompetitionRequest(LoopServices server, Request request) {
    public Player player() {
        return request.player();
    }

    /**
     * Makes a change, unless this request already has.
     *
     * @param change returns the id or number of what it made, which a retry gets too
     */
    public CompletableFuture<Long> once(StoreLane.Work<Long> change) {
        requireId();
        return server.inStore(database -> {
            Optional<Long> earlier = receipt(database);
            if (earlier.isPresent()) {
                return earlier.get();
            }
            long made = change.run(database);
            database.receipts()
                    .add(
                            player().id(),
                            request.id(),
                            new ReceiptTable.Receipt(made, request.fingerprint()),
                            server.now());
            return made;
        });
    }

    /** For a change that needs preparing. A retry skips that too, since what it checked may no longer hold. */
    public CompletableFuture<Long> unlessApplied(Supplier<CompletableFuture<Long>> change) {
        requireId();
        return server.inStore(this::receipt)
                .thenCompose(earlier ->
                        earlier.map(CompletableFuture::completedFuture).orElseGet(change));
    }

    /** What this request made, if it was applied. It is refused if another was applied under its id. */
    private Optional<Long> receipt(Database database) throws SQLException {
        Optional<ReceiptTable.Receipt> receipt = database.receipts().find(player().id(), request.id());
        receipt.ifPresent(applied -> request.requireRetryOf(applied.fingerprint()));
        return receipt.map(ReceiptTable.Receipt::made);
    }

    private void requireId() {
        if (request.id() == 0) {
            throw RefusedException.malformed("This request needs a request id other than zero.");
        }
    }

    public void answer(CompletableFuture<ServerMessage.Builder> reply) {
        request.dependsOn(reply.thenAccept(message -> request.reply(Outgoing.of(message))));
    }
}
