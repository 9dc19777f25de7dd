package dev.warptable.server.limits;

import dev.warptable.engine.RefusedException;
import dev.warptable.proto.ClientMessage;
import dev.warptable.proto.DocumentRequest;
import dev.warptable.proto.MatchmakingRequest;
import dev.warptable.proto.TournamentRequest;
import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/**
 * A request of a few bytes can load a stored file of megabytes, so only as many run at once as the heap can bear. The
 * rest wait, and their senders take turns. Thread-safe.
 */
public final class StoredFileQueue {
    // A file has several copies on its way from the store to a parser or a socket.
    private static final long HEAP_PER_REQUEST = 128 << 20;

    private final Shares waiting;
    // In the order of their next turns.
    private final Map<Sender, Queue<Runnable>> bySender = new LinkedHashMap<>();
    private long free;

    public StoredFileQueue(Limits limits, long heapBytes) {
        int most = limits.get(Limit.WORKER_QUEUE);
        waiting = new Shares(
                "requests for stored files", most, Math.max(1, most / 4), limits.get(Limit.REQUESTS_IN_FLIGHT));
        free = Math.max(2, heapBytes / HEAP_PER_REQUEST);
    }

    public static boolean isFor(ClientMessage message) {
        return switch (message.getKindCase()) {
            case CREATE -> message.getCreate().getDocument().getSaved();
            case JOIN -> message.getJoin().getDocument().getSaved();
            case SEAT_BOT -> message.getSeatBot().getDocument().getSaved();
            case DOCUMENTS -> isFor(message.getDocuments());
            case TOURNAMENT -> isFor(message.getTournament());
            case MATCHMAKING -> isFor(message.getMatchmaking());
            default -> false;
        };
    }

    private static boolean isFor(DocumentRequest request) {
        return request.hasFetch()
                || request.getSave().getDocument().getSaved()
                || request.getForm().getDocument().getSaved();
    }

    private static boolean isFor(TournamentRequest request) {
        return request.hasShowList() || request.getSubmitList().getDocument().getSaved();
    }

    private static boolean isFor(MatchmakingRequest request) {
        return request.hasAccept()
                || request.getQueue().getDocument().getSaved()
                || request.getChallenge().getDocument().getSaved();
    }

    /**
     * Call it on the loop, where the request then starts: at once, if there is room. Throws a {@link RefusedException}
     * if too many wait.
     *
     * @param request is given what it must run once, on any thread, when it has been answered
     */
    public void submit(Sender sender, Executor loop, Consumer<Runnable> request) {
        synchronized (this) {
            if (free == 0) {
                waiting.requireRoom(sender, 1);
                waiting.add(sender, 1);
                bySender.computeIfAbsent(sender, first -> new ArrayDeque<>())
                        .add(() -> loop.execute(() -> request.accept(this::startNext)));
                return;
            }
            free--;
        }
        request.accept(this::startNext);
    }

    private synchronized void startNext() {
        if (bySender.isEmpty()) {
            free++;
            return;
        }
        Map.Entry<Sender, Queue<Runnable>> first =
                bySender.entrySet().iterator().next();
        Sender sender = first.getKey();
        Queue<Runnable> requests = first.getValue();
        bySender.remove(sender);
        waiting.add(sender, -1);
        Runnable next = requests.remove();
        if (!requests.isEmpty()) {
            bySender.put(sender, requests);
        }
        next.run();
    }
}
