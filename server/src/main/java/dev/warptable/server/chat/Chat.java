package dev.warptable.server.chat;

import dev.warptable.server.limits.Rates;
import dev.warptable.server.services.Services;
import dev.warptable.server.store.StoreLane;
import io.netty.util.concurrent.EventExecutor;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A server's chat: a room for each match that someone listens to, on each loop that has such a listener. */
public final class Chat {
    private record Place(EventExecutor loop, long match) {}

    final Services services;
    final Rates rates;

    private final Map<Place, ChatRoom> rooms = new ConcurrentHashMap<>();

    public Chat(Services services, Rates rates) {
        this.services = services;
        this.rates = rates;
    }

    /** Call it on that loop. */
    ChatRoom room(EventExecutor loop, StoreLane store, long match) {
        return rooms.computeIfAbsent(
                new Place(loop, match),
                place -> new ChatRoom(services.store(), store, loop, match, () -> rooms.remove(place)));
    }
}
