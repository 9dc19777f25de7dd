package dev.warptable.server.cluster;

import dev.warptable.server.cluster.frames.Response;
import dev.warptable.server.net.Transport;
import dev.warptable.server.request.ClusterClient;
import dev.warptable.server.store.table.Contact;
import dev.warptable.server.store.time.Time;
import io.netty.bootstrap.Bootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoop;
import io.netty.channel.group.ChannelGroup;
import io.netty.util.NetUtil;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Opens one loop's links to other servers, and keeps one for each. */
final class LinkPool implements ClusterClient {
    private static final Logger LOG = LoggerFactory.getLogger(LinkPool.class);
    private static final int REDIAL_MILLIS = 250;
    private static final int COMPLAINT_MILLIS = 30_000;

    private final EventLoop loop;
    private final ChannelGroup channels;
    private final int silenceMillis;
    private final Map<String, OutboundLink> bySecret = new HashMap<>();
    private long nextComplaint = Long.MIN_VALUE;

    LinkPool(EventLoop loop, ChannelGroup channels, int silenceMillis) {
        this.loop = loop;
        this.channels = channels;
        this.silenceMillis = silenceMillis;
    }

    @Override
    public Line lineTo(Contact owner) {
        return bySecret.computeIfAbsent(owner.secret, secret -> dial(owner));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Forgetting a link cannot fail.
    private OutboundLink dial(Contact owner) {
        ChannelFuture connected = new Bootstrap()
                .group(loop)
                .channel(Transport.shared().socket())
                .option(ChannelOption.CONNECT_TIMEOUT_MILLIS, silenceMillis)
                .handler(new ChannelInboundHandlerAdapter())
                .connect(NetUtil.createInetAddressFromIpAddressString(owner.host), owner.port);
        Channel channel = connected.channel();
        OutboundLink link = new OutboundLink(owner, channel);
        // On the channel's own loop, so nothing has been read yet.
        LinkProtocol.set(channel, Response.getDefaultInstance(), silenceMillis, link);
        channels.add(channel);
        connected.addListener(done -> {
            if (!done.isSuccess() && Time.SYSTEM.steadyMillis() >= nextComplaint) {
                nextComplaint = Time.SYSTEM.steadyMillis() + COMPLAINT_MILLIS;
                LOG.warn(
                        "Cannot reach the server at {}: {}", owner, done.cause().getMessage());
            }
        });
        channel.closeFuture()
                .addListener(closed ->
                        loop.schedule(() -> bySecret.remove(owner.secret), REDIAL_MILLIS, TimeUnit.MILLISECONDS));
        return link;
    }
}
