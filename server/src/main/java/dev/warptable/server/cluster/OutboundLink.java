package dev.warptable.server.cluster;

import com.google.protobuf.InvalidProtocolBufferException;
import dev.warptable.engine.RefusedException;
import dev.warptable.proto.ClientMessage;
import dev.warptable.proto.RefusalCode;
import dev.warptable.server.cluster.frames.Call;
import dev.warptable.server.cluster.frames.Caller;
import dev.warptable.server.cluster.frames.Response;
import dev.warptable.server.net.connection.Faults;
import dev.warptable.server.request.ClusterClient;
import dev.warptable.server.request.Outgoing;
import dev.warptable.server.request.Peer;
import dev.warptable.server.request.Refusals;
import dev.warptable.server.request.Request;
import dev.warptable.server.store.table.Contact;
import dev.warptable.server.store.table.Player;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One loop's link to another server, which carries the requests of many clients. */
final class OutboundLink extends SimpleChannelInboundHandler<Response> implements ClusterClient.Line {
    private static final Logger LOG = LoggerFactory.getLogger(OutboundLink.class);
    private static final int HEARTBEAT_MILLIS = 500;

    private record Sent(Request request, Runnable whenUnavailable) {}

    private record Client(long number, Peer peer, List<Sent> unanswered) {}

    private final Contact owner;
    private final Channel channel;
    private final Map<Peer, Client> byPeer = new HashMap<>();
    private final Map<Long, Client> byNumber = new HashMap<>();
    private long lastNumber;
    private boolean accepted;

    OutboundLink(Contact owner, Channel channel) {
        this.owner = owner;
        this.channel = channel;
    }

    @Override
    public boolean isOpen() {
        return accepted && channel.isActive();
    }

    @Override
    public void forward(Request request, Runnable whenUnavailable) {
        Peer peer = request.peer();
        Client client = byPeer.computeIfAbsent(peer, first -> new Client(++lastNumber, peer, new ArrayList<>(1)));
        byNumber.put(client.number(), client);
        client.unanswered().add(new Sent(request, whenUnavailable));
        Player player = request.player();
        Caller.Builder caller = Caller.newBuilder()
                .setNumber(client.number())
                .setSerial(peer.serial())
                .setNarrate(peer.wantsNarration())
                .setPlayer(player.id())
                .setName(player.name())
                .setUsername(player.username())
                .addAllRoles(player.roles());
        ClientMessage.Builder message = request.message().toBuilder().setRequestId(request.id());
        LinkProtocol.send(
                channel, Call.newBuilder().setCaller(caller).setMessage(message).build());
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, Response response)
            throws InvalidProtocolBufferException {
        if (!response.getChallenge().isEmpty()) {
            LinkProtocol.send(
                    channel,
                    Call.newBuilder()
                            .setProof(LinkProtocol.proof(owner.secret, response.getChallenge()))
                            .build());
            Future<?> beats = channel.eventLoop()
                    .scheduleWithFixedDelay(this::beat, HEARTBEAT_MILLIS, HEARTBEAT_MILLIS, TimeUnit.MILLISECONDS);
            channel.closeFuture().addListener(closed -> beats.cancel(false));
            return;
        }
        accepted = true;
        Client client = byNumber.get(response.getCaller());
        if (client == null) {
            return;
        }
        Outgoing message = Outgoing.decode(response.getMessage());
        if (response.hasRequestId()) {
            answer(client, response.getRequestId(), message);
        } else {
            client.peer().send(message);
        }
    }

    private static void answer(Client client, long requestId, Outgoing message) {
        for (Iterator<Sent> waiting = client.unanswered().iterator(); waiting.hasNext(); ) {
            Sent sent = waiting.next();
            if (sent.request().id() == requestId) {
                waiting.remove();
                if (message.message().getRefusal().getCode() == RefusalCode.REFUSAL_CODE_UNAVAILABLE) {
                    sent.whenUnavailable().run();
                }
                sent.request().reply(message);
                return;
            }
        }
    }

    private void beat() {
        Call.Builder beat = Call.newBuilder();
        for (Client client : List.copyOf(byNumber.values())) {
            if (!client.peer().isOpen() && client.unanswered().isEmpty()) {
                byNumber.remove(client.number());
                byPeer.remove(client.peer());
                beat.addLeft(client.number());
            }
        }
        LinkProtocol.send(channel, beat.build());
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        if (accepted) {
            LOG.info("The link to the server at {} has closed", owner);
        }
        RefusedException moved = Refusals.unavailable("A match is moving to another server. Connect again and resume.");
        List<Client> clients = List.copyOf(byNumber.values());
        byNumber.clear();
        byPeer.clear();
        for (Client client : clients) {
            client.peer().hangUp(moved);
            client.unanswered().forEach(sent -> sent.request().refuse(moved));
        }
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        Faults.close(context, cause);
    }
}
