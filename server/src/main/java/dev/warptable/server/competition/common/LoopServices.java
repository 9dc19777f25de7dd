package dev.warptable.server.competition.common;

import dev.warptable.proto.ClientMessage;
import dev.warptable.proto.Judge;
import dev.warptable.proto.Role;
import dev.warptable.proto.ServerMessage;
import dev.warptable.server.match.MatchRouter;
import dev.warptable.server.services.Services;
import dev.warptable.server.store.StoreLane;
import dev.warptable.server.store.table.Player;
import io.netty.util.concurrent.EventExecutor;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** The store, workers and matches, for use from one event loop only. Each future completes on that loop. */
public record LoopServices(Services services, MatchRouter matches, EventExecutor loop) {
    public long now() {
        return services.store().time().wallMillis();
    }

    public Fixtures fixtures() {
        return new Fixtures(services);
    }

    public <T> CompletableFuture<T> inStore(StoreLane.Work<T> work) {
        return matches.lane().submit(work);
    }

    public <T> CompletableFuture<T> onWorker(Supplier<T> work) {
        return services.workers().run(loop, work);
    }

    /** Judges a match in the server's own name. The sender is the id of its tournament, if it has one. */
    public CompletableFuture<ServerMessage> order(long sender, Judge order) {
        ClientMessage.Builder message = ClientMessage.newBuilder()
                .setRequestId(services.store().ids().next())
                .setJudge(order);
        return matches.ask(loop, new Player(sender, "", "", Set.of(Role.ROLE_JUDGE)), message.build());
    }
}
