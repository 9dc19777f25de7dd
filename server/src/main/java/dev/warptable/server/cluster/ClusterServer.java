package dev.warptable.server.cluster;

import dev.warptable.server.cluster.frames.Call;
import dev.warptable.server.match.MatchRouter;
import dev.warptable.server.net.Transport;
import dev.warptable.server.request.ClusterClient;
import dev.warptable.server.store.cluster.Lease;
import dev.warptable.server.store.table.Contact;
import dev.warptable.server.store.table.Token;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.EventLoop;
import io.netty.channel.group.ChannelGroup;
import io.netty.channel.group.DefaultChannelGroup;
import io.netty.util.NetUtil;
import io.netty.util.concurrent.EventExecutor;
import io.netty.util.concurrent.ImmediateEventExecutor;
import java.io.IOException;
import java.net.InetSocketAddress;
import org.jspecify.annotations.Nullable;

/** The port that other servers call this one on, and all links in either direction. */
public final class ClusterServer implements AutoCloseable {
    private record Served(MatchRouter matches, Lease lease) {}

    private final ChannelGroup links = new DefaultChannelGroup(ImmediateEventExecutor.INSTANCE, true);
    private final String secret = Token.newSecret();
    private final int silenceMillis;
    private final Channel port;
    private volatile @Nullable Served served;

    /** Binds the port, so that its number can be published, and turns callers away until {@link #serve}. */
    public ClusterServer(InetSocketAddress address, int silenceMillis) throws IOException {
        this.silenceMillis = silenceMillis;
        port = Transport.shared().listen(address, new ServerBootstrap(), this::accept);
    }

    private void accept(Channel channel) {
        Served now = served;
        links.add(channel);
        // For a moment after its lease has run out, the database still sends callers here. They must go on waiting.
        if (now == null || !now.lease().checkHeld()) {
            var unused = channel.close();
        } else {
            LinkProtocol.set(channel, Call.getDefaultInstance(), silenceMillis, new InboundLink(now.matches(), secret));
        }
    }

    public Contact contact() {
        InetSocketAddress bound = (InetSocketAddress) port.localAddress();
        return new Contact(NetUtil.toAddressString(bound.getAddress()), bound.getPort(), secret);
    }

    public ClusterClient clientOn(EventExecutor loop) {
        return new LinkPool((EventLoop) loop, links, silenceMillis);
    }

    public void serve(MatchRouter matches, Lease lease) {
        served = new Served(matches, lease);
    }

    /** Each client on a link is then hung up on, and resumes wherever its match is. */
    public void dropLinks() {
        links.forEach(link -> {
            var unused = link.close();
        });
    }

    @Override
    public void close() {
        served = null;
        port.close().awaitUninterruptibly();
        links.close().awaitUninterruptibly();
    }
}
