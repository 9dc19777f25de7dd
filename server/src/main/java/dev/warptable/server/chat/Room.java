package dev.warptable.server.chat;

import dev.warptable.proto.ChatChannel;
import dev.warptable.proto.ChatLine;
import dev.warptable.proto.ChatUpdate;
import dev.warptable.proto.ServerMessage;
import dev.warptable.proto.Speaker;
import dev.warptable.server.limits.Limits;
import dev.warptable.server.match.Admission;
import dev.warptable.server.match.Outgoing;
import dev.warptable.server.store.Bulletin;
import dev.warptable.server.store.Database;
import dev.warptable.server.store.Ids;
import dev.warptable.server.store.Player;
import dev.warptable.server.store.Store;
import dev.warptable.server.store.StoreLane;
import dev.warptable.server.store.Time;
import dev.warptable.server.store.records.MatchRecord;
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

/** One loop's listeners to one match. However many they are, a new line costs one read of the store. */
final class Room {
    private record Present(Talker talker, Player player, Listener listener) {}

    private record Reading(
            Map<Listener, Admission> places, Map<ChatChannel, List<ChatLine>> said, Map<Long, List<Speaker>> mutes) {}

    private final StoreLane store;
    private final EventExecutor loop;
    private final Time time;
    private final long match;
    private final Runnable whenEmpty;
    private final Bulletin.Subscription posts;
    private final Map<Talker, Listener> listeners = new HashMap<>();
    private @Nullable Future<?> alarm;
    private boolean reading;
    private boolean stale;

    Room(Store shared, StoreLane store, EventExecutor loop, long match, Runnable whenEmpty) {
        this.store = store;
        this.loop = loop;
        this.time = shared.time();
        this.match = match;
        this.whenEmpty = whenEmpty;
        this.posts = shared.bulletin().subscribe(topic(match), loop, hint -> refresh());
    }

    static String topic(long match) {
        return "chat/" + match;
    }

    /** They get a snapshot, even if they were here already. */
    void enter(Talker talker) {
        listeners.put(talker, new Listener());
        refresh();
    }

    void leave(Talker talker) {
        listeners.remove(talker);
        if (listeners.isEmpty()) {
            posts.close();
            wakeAt(Listener.NEVER);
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
        Map<Listener, Admission> places = new HashMap<>();
        Map<ChatChannel, Integer> from = new EnumMap<>(ChatChannel.class);
        Map<Long, List<Speaker>> mutes = new HashMap<>();
        for (Present one : present) {
            Admission place = Admission.of(database, record, one.player());
            places.put(one.listener(), place);
            for (ChatChannel channel : Listener.hears(place)) {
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
        long due = Listener.NEVER;
        for (Present one : present) {
            Listener listener = one.listener();
            if (!listener.equals(listeners.get(one.talker()))) {
                continue;
            }
            ChatUpdate.Builder update = listener.hasBegun()
                    ? ChatUpdate.newBuilder()
                    : listener.begin(found.mutes().getOrDefault(one.player().id(), List.of()));
            update.addAllLines(
                    listener.hear(Objects.requireNonNull(found.places().get(listener)), found.said(), now));
            if (update.getSnapshot() || update.getLinesCount() > 0) {
                one.talker().send(Outgoing.of(ServerMessage.newBuilder().setChat(update.setMatchId(Ids.text(match)))));
            }
            due = Math.min(due, listener.dueMillis());
        }
        return due;
    }

    private void wakeAt(long wallMillis) {
        if (alarm != null) {
            alarm.cancel(false);
        }
        alarm = wallMillis == Listener.NEVER
                ? null
                : loop.schedule(this::refresh, wallMillis - time.wallMillis(), TimeUnit.MILLISECONDS);
    }
}
