package dev.warptable.server.account;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.server.limits.Workers;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import org.junit.jupiter.api.Test;

class HashQueueTest {
    private static final int ROOM = 4;

    private final Queue<Runnable> tasks = new ArrayDeque<>();
    private final List<String> hashed = new ArrayList<>();
    private final HashQueue queue = new HashQueue(new Workers(task -> {
        if (tasks.size() == ROOM) {
            throw new RejectedExecutionException();
        }
        tasks.add(task);
    }));

    private CompletableFuture<Boolean> send(String address, boolean known, String password) {
        return queue.run(new HashQueue.Sender(address, known), Runnable::run, () -> hashed.add(password));
    }

    @Test
    void aFloodDelaysAndDisplacesOnlyItself() {
        List<CompletableFuture<Boolean>> flood = new ArrayList<>();
        for (int i = 0; i < 6; i++) {
            flood.add(send("club", false, "guess " + i));
        }
        var unused = send("home", false, "a newcomer's");
        unused = send("club", true, "the owner's");
        tasks.forEach(Runnable::run);
        assertThat(hashed).containsExactly("the owner's", "guess 0", "a newcomer's", "guess 1");
        assertThat(flood.subList(2, 6)).allMatch(CompletableFuture::isCompletedExceptionally);
    }

    @Test
    void aKnownDeviceFindsRoomHoweverManyAddressesFlood() {
        for (int i = 0; i < 10; i++) {
            var unused = send("address " + i, false, "guess");
        }
        CompletableFuture<Boolean> owners = send("home", true, "the owner's");
        tasks.remove().run();
        assertThat(owners).isCompletedWithValue(true);
    }
}
