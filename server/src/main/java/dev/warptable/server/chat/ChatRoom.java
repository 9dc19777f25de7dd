package dev.warptable.server.chat;

import dev.warptable.proto.ChatChannel;
import dev.warptable.proto.ChatLine;
import dev.warptable.proto.ChatUpdate;
import dev.warptable.proto.ServerMessage;
import dev.warptable.proto.Speaker;
import dev.warptable.server.limits.Limits;
import dev.warptable.server.match.record.ViewerAccess;
import dev.warptable.server.request.Outgoing;
import dev.warptable.server.store.Database;
import dev.warptable.server.store.Store;
import dev.warptable.server.store.StoreLane;
import dev.warptable.server.store.cluster.NotificationBus;
import dev.warptable.server.store.id.Ids;
import dev.warptable.server.store.records.MatchRecord;
import dev.warptable.server.store.table.Player;
import dev.warptable.server.store.time.Time;
import io.netty.util.concurrent.EventExecutor;
import java.sql.SQLException;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Sends a match's chat to those who listen on one event loop. However many they are, a new line costs one read of the
 * store.
 */
final class ChatRoom {
    private record Present(ChatSession chatSession, Player player, ChatListener listener) {}

    private record Reading(
            Map<ChatListener, ViewerAccess> places,
            Map<ChatChannel, List<ChatLine>> said,
            Map<Long, List<Speaker>> mutes) {}

    private final StoreLane store;
    private final EventExecutor loop;
    private final Time time;
    private final long match;
    private final Runnable whenEmpty;
    private final NotificationBus.Subscription posts;
    private final Map<ChatSession, ChatListener> listeners = new HashMap<>();
    private @Nullable Future<?> alarm;
    private boolean reading;
    private boolean stale;

    ChatRoom(Store shared, StoreLane store, EventExecutor loop, long match, Runnable whenEmpty) {
        this.store = store;
        this.loop = loop;
        this.time = shared.time();
        this.match = match;
        this.whenEmpty = whenEmpty;
        this.posts = shared.notifications().subscribe(topic(match), loop, hint -> refresh());
    }

    static String topic(long match) {
        return "chat/" + match;
    }

    /** They get a snapshot, even if they were here already. */
    void enter(ChatSession chatSession) {
        listeners.put(chatSession, new ChatListener());
        refresh();
    }

    void leave(ChatSession chatSession) {
        listeners.remove(chatSession);
        if (listeners.isEmpty()) {
            posts.close();
            wakeAt(ChatListener.NEVER);
            whenEmpty.run();
        }
    }

    private void refresh() {
        stale = reading;
        if (reading || listeners.isEmpty()) {
            return;
        }
        reading = true;
        List<Present> present = listeners.entrySet().stream()
                .map(entry -> new Present(entry.getKey(), entry.getKey().player(), entry.getValue()))
                .toList();
        var unused = store.submit(database -> read(database, present)).whenComplete((found, failure) -> {
            reading = false;
            wakeAt(failure == null ? deliver(found, present) : time.wallMillis() + Limits.RETRY_MILLIS);
            if (stale) {
                refresh();
            }
        });
    }

    // On the store's thread. No listener changes until it is done.
    private Reading read(Database database, List<Present> present) throws SQLException {
        MatchRecord record = database.matches().find(match).orElse(MatchRecord.getDefaultInstance());
        Map<ChatListener, ViewerAccess> places = new HashMap<>();
        Map<ChatChannel, Integer> from = new EnumMap<>(ChatChannel.class);
        Map<Long, List<Speaker>> mutes = new HashMap<>();
        for (Present one : present) {
            ViewerAccess place = ViewerAccess.of(database, record, one.player());
            places.put(one.listener(), place);
            for (ChatChannel channel : ChatListener.hears(place)) {
                from.merge(channel, one.listener().heard(channel), Math::min);
            }
            if (!one.listener().hasBegun()) {
                mutes.put(
                        one.player().id(), database.chat().mutedBy(one.player().id()));
            }
        }
        Map<ChatChannel, List<ChatLine>> said = new EnumMap<>(ChatChannel.class);
        for (var start : from.entrySet()) {
            said.put(start.getKey(), database.chat().after(match, start.getKey(), start.getValue()));
        }
        return new Reading(places, said, mutes);
    }

    /** Returns when a line that is held back comes due. */
    private long deliver(Reading found, List<Present> present) {
        long now = time.wallMillis();
        long due = ChatListener.NEVER;
        for (Present one : present) {
            ChatListener listener = one.listener();
            if (!listener.equals(listeners.get(one.chatSession()))) {
                continue;
            }
            ChatUpdate.Builder update = listener.hasBegun()
                    ? ChatUpdate.newBuilder()
                    : listener.begin(found.mutes().getOrDefault(one.player().id(), List.of()));
            update.addAllLines(
                    listener.hear(Objects.requireNonNull(found.places().get(listener)), found.said(), now));
            if (update.getSnapshot() || update.getLinesCount() > 0) {
                one.chatSession()
                        .send(Outgoing.of(ServerMessage.newBuilder().setChat(update.setMatchId(Ids.text(match)))));
            }
            due = Math.min(due, listener.dueMillis());
        }
        return due;
    }

    private void wakeAt(long wallMillis) {
        if (alarm != null) {
            alarm.cancel(false);
        }
        alarm = wallMillis == ChatListener.NEVER
                ? null
                : loop.schedule(this::refresh, wallMillis - time.wallMillis(), TimeUnit.MILLISECONDS);
    }
}
