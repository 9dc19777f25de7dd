package dev.warptable.server.limits;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;

/**
 * Lets only so many tasks be under way at once, and starts the rest in order. Unlike {@link StoredFileQueue}, it is for
 * steps of work that has already been admitted, so it knows no sender and refuses nothing. Use it from its event loop
 * only.
 */
public final class TaskQueue {
    private final Executor loop;
    private final Queue<Runnable> waiting = new ArrayDeque<>();
    private int free;

    public TaskQueue(Executor loop, int atOnce) {
        this.loop = loop;
        this.free = atOnce;
    }

    /** The task's future must complete on the loop. */
    public <T> CompletableFuture<T> run(Supplier<CompletableFuture<T>> task) {
        CompletableFuture<Boolean> turn = new CompletableFuture<>();
        CompletableFuture<T> done = turn.thenCompose(come -> task.get()).whenComplete((result, failure) -> startNext());
        if (free > 0) {
            free--;
            turn.complete(true);
        } else {
            waiting.add(() -> turn.complete(true));
        }
        return done;
    }

    private void startNext() {
        if (waiting.isEmpty()) {
            free++;
        } else {
            // As a task, since a long line of quick failures would otherwise overflow the stack.
            loop.execute(waiting.remove());
        }
    }
}
