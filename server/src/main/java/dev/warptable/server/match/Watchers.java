package dev.warptable.server.match;

import dev.warptable.engine.Audience;
import dev.warptable.server.store.records.MatchRecord;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The connections that follow one match. Players are served before spectators. */
final class Watchers {
    record Watcher(Peer peer, long player, int viewer) {}

    private final Deque<Watcher> all = new ArrayDeque<>(2);

    void add(Peer peer, long player, int viewer) {
        remove(peer);
        peer.watches().incrementAndGet();
        Watcher watcher = new Watcher(peer, player, viewer);
        if (viewer == Audience.SPECTATOR) {
            all.addLast(watcher);
        } else {
            all.addFirst(watcher);
        }
    }

    void remove(Peer peer) {
        if (peer.watches().get() > 0) {
            removeIf(watcher -> watcher.peer().equals(peer));
        }
    }

    void removeClosed() {
        removeIf(watcher -> !watcher.peer().isOpen());
    }

    void clear() {
        removeIf(watcher -> true);
    }

    private void removeIf(Predicate<Watcher> gone) {
        all.removeIf(watcher -> {
            boolean leaves = gone.test(watcher);
            if (leaves) {
                watcher.peer().watches().decrementAndGet();
            }
            return leaves;
        });
    }

    /** A spectator who has taken a seat now sees from it, on each of their connections. */
    void reseat(MatchRecord record) {
        for (Watcher watcher : list()) {
            int viewer = MatchInfos.viewer(record, watcher.player());
            if (viewer != watcher.viewer()) {
                add(watcher.peer(), watcher.player(), viewer);
            }
        }
    }

    void tell(MatchRecord record, @Nullable Peer except) {
        Outgoing[] byViewer = new Outgoing[record.getSeatsCount() + 1];
        for (Watcher watcher : all) {
            if (!watcher.peer().equals(except)) {
                int slot = watcher.viewer() + 1;
                if (byViewer[slot] == null) {
                    byViewer[slot] = MatchInfos.message(record, watcher.viewer());
                }
                watcher.peer().send(byViewer[slot]);
            }
        }
    }

    void show(Broadcast broadcast, @Nullable Peer except) {
        for (Watcher watcher : all) {
            if (!watcher.peer().equals(except) && broadcast.isNewsTo(watcher.viewer())) {
                watcher.peer()
                        .send(broadcast.to(watcher.viewer(), watcher.peer().wantsNarration()));
            }
        }
    }

    List<Watcher> list() {
        return new ArrayList<>(all);
    }

    boolean isEmpty() {
        return all.isEmpty();
    }
}
