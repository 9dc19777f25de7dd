package dev.warptable.server.chat;

import dev.warptable.engine.RefusedException;
import dev.warptable.proto.ChatLine;
import dev.warptable.proto.ChatRequest;
import dev.warptable.proto.Speaker;
import dev.warptable.server.input.Texts;
import dev.warptable.server.limits.Limit;
import dev.warptable.server.match.record.Access;
import dev.warptable.server.match.record.ViewerAccess;
import dev.warptable.server.request.Outgoing;
import dev.warptable.server.request.Peer;
import dev.warptable.server.request.Refusals;
import dev.warptable.server.request.Request;
import dev.warptable.server.store.Database;
import dev.warptable.server.store.StoreLane;
import dev.warptable.server.store.cluster.NotificationBus;
import dev.warptable.server.store.id.Ids;
import dev.warptable.server.store.records.MatchRecord;
import dev.warptable.server.store.table.Player;
import io.netty.util.concurrent.EventExecutor;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** One connection's part in chat. Use it only on the connection's loop. */
public final class ChatSession implements AutoCloseable {
    private final Chat chat;
    private final Peer peer;
    private final Supplier<Player> player;
    private final EventExecutor loop;
    private final StoreLane store;
    private final NotificationBus.Subscription mutes;
    private final Map<Long, ChatRoom> rooms = new HashMap<>();

    /** @param player as they are now, since their roles may change */
    public ChatSession(Chat chat, Peer peer, Supplier<Player> player, EventExecutor loop, StoreLane store) {
        this.chat = chat;
        this.peer = peer;
        this.player = player;
        this.loop = loop;
        this.store = store;
        this.mutes = chat.services
                .store()
                .notifications()
                .subscribe(mutesOf(player.get()), loop, hint -> rooms.values().forEach(room -> room.enter(this)));
    }

    private static String mutesOf(Player listener) {
        return "mutes/" + listener.id();
    }

    public void handle(Request request, ChatRequest asked, String address) {
        if (!asked.hasListen()) {
            chat.rates.playerChat.of(request.player().id()).spend();
            chat.rates.addressChat.of(address).spend();
        }
        CompletableFuture<?> work = switch (asked.getKindCase()) {
            case LISTEN -> asked.getListen() ? listen(request.player(), asked.getMatchId()) : stop(asked.getMatchId());
            case SAY -> say(request, asked.getMatchId(), asked.getSay());
            case MUTE -> store.write(database -> mute(database, request.player(), Ids.parse(asked.getMute())));
            case UNMUTE -> store.write(database -> unmute(database, request.player(), Ids.parse(asked.getUnmute())));
            case KIND_NOT_SET -> throw RefusedException.malformed("The chat request has no kind.");
        };
        request.dependsOn(work.thenRun(() -> request.reply(Outgoing.DONE)));
    }

    private CompletableFuture<?> listen(Player listener, String idOrInvitation) {
        return store.submit(database ->
                        ViewerAccess.require(database, listener, idOrInvitation).getId())
                .thenAccept(match -> {
                    int most = limit(Limit.WATCHES_PER_CONNECTION);
                    if (rooms.size() >= most && !rooms.containsKey(match)) {
                        throw Refusals.limit("One connection may listen to at most " + most + " matches.");
                    }
                    if (peer.isOpen()) {
                        rooms.computeIfAbsent(match, id -> chat.room(loop, store, id))
                                .enter(this);
                    }
                });
    }

    private CompletableFuture<?> stop(String idOrInvitation) {
        long match = Access.matchId(idOrInvitation);
        // Through the store, so that it cannot overtake a listen.
        return store.submit(database -> match).thenAccept(id -> {
            ChatRoom room = rooms.remove(id);
            if (room != null) {
                room.leave(this);
            }
        });
    }

    private CompletableFuture<?> say(Request request, String idOrInvitation, String typed) {
        String text = Texts.checked("A line of chat", typed.strip(), limit(Limit.CHAT_CHARACTERS));
        if (text.isEmpty() || request.id() == 0) {
            throw RefusedException.malformed("A line of chat needs some text, and a request id other than zero.");
        }
        Player speaker = request.player();
        return store.write(database -> {
            MatchRecord record = ViewerAccess.require(database, speaker, idOrInvitation);
            Optional<ChatLine> said = database.chat().saidBy(record.getId(), speaker.id(), request.id());
            if (said.isEmpty()) {
                ChatLine.Builder line = line(speaker, ViewerAccess.of(database, record, speaker), text);
                database.chat().add(record.getId(), request.id(), line, limit(Limit.CHAT_LINES));
                database.post(ChatRoom.topic(record.getId()), "line");
            } else if (!said.get().getText().equals(text)) {
                throw Refusals.reusedId(request.id());
            }
        });
    }

    private ChatLine.Builder line(Player speaker, ViewerAccess place, String text) {
        ChatLine.Builder line = ChatLine.newBuilder()
                .setChannel(ChatListener.speaksIn(place))
                .setSpeaker(Speaker.newBuilder()
                        .setPlayerId(Ids.text(speaker.id()))
                        .setName(speaker.name())
                        .setUsername(speaker.username()))
                .setText(text)
                .setAtMillis(chat.services.store().time().wallMillis())
                .setOfficial(place.judge());
        return place.isSeated() ? line.setSeat(place.seat()) : line;
    }

    private void mute(Database database, Player listener, long speaker) throws SQLException {
        if (speaker == Ids.NONE || speaker == listener.id()) {
            throw RefusedException.malformed("Muting needs another player's id.");
        }
        List<Speaker> muted = database.chat().mutedBy(listener.id());
        int most = limit(Limit.MUTES_PER_PLAYER);
        if (muted.size() >= most && muted.stream().noneMatch(one -> Ids.parse(one.getPlayerId()) == speaker)) {
            throw Refusals.limit("A player may mute at most " + most + " others.");
        }
        database.chat().mute(listener.id(), speaker);
        database.post(mutesOf(listener), "changed");
    }

    private static void unmute(Database database, Player listener, long speaker) throws SQLException {
        database.chat().unmute(listener.id(), speaker);
        database.post(mutesOf(listener), "changed");
    }

    private int limit(Limit limit) {
        return chat.services.limits().get(limit);
    }

    Player player() {
        return player.get();
    }

    void send(Outgoing message) {
        peer.send(message);
    }

    @Override
    public void close() {
        mutes.close();
        rooms.values().forEach(room -> room.leave(this));
        rooms.clear();
    }
}
