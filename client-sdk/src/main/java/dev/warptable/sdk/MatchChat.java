package dev.warptable.sdk;

import dev.warptable.proto.ChatChannel;
import dev.warptable.proto.ChatLine;
import dev.warptable.proto.ChatRequest;
import dev.warptable.proto.ChatUpdate;
import dev.warptable.sdk.connection.Callbacks;
import dev.warptable.sdk.connection.PendingRequests;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** The chat of one match, from {@link WarptableClient#chat}. Safe to use from any thread. */
public final class MatchChat {
    private final String address;
    private final PendingRequests requests;
    private final Consumer<ChatLine> listener;
    private final Consumer<MatchChat> forget;
    private final Map<ChatChannel, Integer> heard = new EnumMap<>(ChatChannel.class);

    MatchChat(String address, PendingRequests requests, Consumer<ChatLine> listener, Consumer<MatchChat> forget) {
        this.address = address;
        this.requests = requests;
        this.listener = listener;
        this.forget = forget;
    }

    /** Posts a line, and completes once it is stored. It is posted once, however often the connection drops. */
    public CompletableFuture<MatchChat> say(String text) {
        return send(ChatRequest.newBuilder().setSay(text));
    }

    /** Hides that player's lines from this one, in every match. */
    public CompletableFuture<MatchChat> mute(String playerId) {
        return send(ChatRequest.newBuilder().setMute(playerId));
    }

    /** Shows a muted player's lines again. */
    public CompletableFuture<MatchChat> unmute(String playerId) {
        return send(ChatRequest.newBuilder().setUnmute(playerId));
    }

    /** Stops listening. */
    public CompletableFuture<MatchChat> leave() {
        forget.accept(this);
        return send(ChatRequest.newBuilder().setListen(false));
    }

    CompletableFuture<MatchChat> listen() {
        return send(ChatRequest.newBuilder().setListen(true)).whenComplete((same, failure) -> {
            if (failure != null) {
                forget.accept(this);
            }
        });
    }

    void receive(ChatUpdate update) {
        for (ChatLine line : update.getLinesList()) {
            if (line.getNumber() > heard.getOrDefault(line.getChannel(), 0)) {
                heard.put(line.getChannel(), line.getNumber());
                Callbacks.guarded(() -> listener.accept(line));
            }
        }
    }

    private CompletableFuture<MatchChat> send(ChatRequest.Builder request) {
        ChatRequest addressed = request.setMatchId(address).build();
        return requests.send(message -> message.setChat(addressed), reply -> this);
    }
}
