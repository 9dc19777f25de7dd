package dev.warptable.server.cluster;

import com.google.protobuf.ByteString;
import dev.warptable.proto.ClientMessage;
import dev.warptable.server.cluster.frames.Call;
import dev.warptable.server.cluster.frames.Caller;
import dev.warptable.server.cluster.frames.Response;
import dev.warptable.server.match.MatchRouter;
import dev.warptable.server.net.connection.Faults;
import dev.warptable.server.request.Peer;
import dev.warptable.server.request.Request;
import dev.warptable.server.store.table.Player;
import dev.warptable.server.store.table.Token;
import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.util.ReferenceCountUtil;
import java.security.MessageDigest;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The owner's end of a link: once the other server has proved itself, its clients' requests go to the matches here. */
final class InboundLink extends SimpleChannelInboundHandler<Call> {
    // Far more than a proof and the heartbeats that may come with it.
    private static final int MOST_UNPROVED_BYTES = 4096;

    private final MatchRouter matches;
    private final String secret;
    private final ByteString challenge = ByteString.copyFromUtf8(Token.newSecret());
    private final Map<Long, RelayedPeer> peers = new HashMap<>();
    private boolean proved;

    InboundLink(MatchRouter matches, String secret) {
        this.matches = matches;
        this.secret = secret;
    }

    /** Keeps a stranger from having a large frame held and parsed. */
    @Override
    public void handlerAdded(ChannelHandlerContext context) {
        context.pipeline().addFirst(new ChannelInboundHandlerAdapter() {
            private long unproved;

            @Override
            public void channelRead(ChannelHandlerContext first, Object bytes) {
                unproved += ((ByteBuf) bytes).readableBytes();
                if (proved || unproved <= MOST_UNPROVED_BYTES) {
                    first.fireChannelRead(bytes);
                } else {
                    ReferenceCountUtil.release(bytes);
                    var unused = first.close();
                }
            }
        });
    }

    @Override
    public void channelActive(ChannelHandlerContext context) {
        LinkProtocol.send(
                context.channel(), Response.newBuilder().setChallenge(challenge).build());
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, Call call) {
        proved = proved
                || MessageDigest.isEqual(
                        call.getProof().toByteArray(),
                        LinkProtocol.proof(secret, challenge).toByteArray());
        if (!proved) {
            var unused = context.close();
        } else if (call.hasMessage()) {
            serve(context.channel(), call.getCaller(), call.getMessage());
        } else {
            call.getLeftList().stream()
                    .map(peers::remove)
                    .filter(Objects::nonNull)
                    .forEach(RelayedPeer::close);
            LinkProtocol.send(context.channel(), Response.getDefaultInstance());
        }
    }

    private void serve(Channel channel, Caller caller, ClientMessage message) {
        Peer peer = peers.computeIfAbsent(caller.getNumber(), number -> new RelayedPeer(channel, caller));
        Player player = new Player(
                caller.getPlayer(), caller.getName(), caller.getUsername(), Set.copyOf(caller.getRolesList()));
        matches.serve(new Request(peer, player, message, () -> {}));
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        Faults.close(context, cause);
    }
}
