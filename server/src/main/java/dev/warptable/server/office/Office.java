package dev.warptable.server.office;

import dev.warptable.proto.ClientMessage;
import dev.warptable.proto.Judge;
import dev.warptable.proto.Role;
import dev.warptable.proto.ServerMessage;
import dev.warptable.server.match.Errand;
import dev.warptable.server.match.Fixtures;
import dev.warptable.server.match.Matches;
import dev.warptable.server.match.Services;
import dev.warptable.server.store.Player;
import dev.warptable.server.store.StoreLane;
import io.netty.util.concurrent.EventExecutor;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** The server as one event loop reaches it. Call it on that loop, where its futures complete. */
public record Office(Services services, Matches matches, EventExecutor loop) {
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
        return Errand.run(matches, loop, new Player(sender, "", "", Set.of(Role.ROLE_JUDGE)), message.build());
    }
}
