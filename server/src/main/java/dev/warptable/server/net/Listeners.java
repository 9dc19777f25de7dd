package dev.warptable.server.net;

import dev.warptable.server.limits.Limit;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelOption;
import io.netty.channel.WriteBufferWaterMark;
import io.netty.channel.group.ChannelGroup;
import io.netty.channel.group.DefaultChannelGroup;
import io.netty.handler.codec.haproxy.HAProxyMessageDecoder;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.codec.protobuf.ProtobufVarint32LengthFieldPrepender;
import io.netty.handler.ssl.SslContext;
import io.netty.handler.timeout.ReadTimeoutHandler;
import io.netty.util.concurrent.ImmediateEventExecutor;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The two ports, the pipeline of each, and every connection that they have accepted. */
public final class Listeners implements AutoCloseable {
    private static final int DRAIN_SECONDS = 5;
    private static final ProtobufVarint32LengthFieldPrepender LENGTH_PREFIX =
            new ProtobufVarint32LengthFieldPrepender();

    private final Backend backend;
    private final @Nullable SslContext tls;
    private final Proxies proxies;
    private final ChannelGroup ports = new DefaultChannelGroup(ImmediateEventExecutor.INSTANCE, true);
    private final ChannelGroup channels = new DefaultChannelGroup(ImmediateEventExecutor.INSTANCE, true);
    private final Visit.Register register = new Visit.Register();

    public Listeners(Backend backend, @Nullable SslContext tls, Proxies proxies) {
        this.backend = backend;
        this.tls = tls;
        this.proxies = proxies;
        backend.services().meters().gauge("warptable.connections", register.connections);
    }

    /** Returns the port. */
    public int listenForTcp(InetSocketAddress address) throws IOException {
        return listen(address, this::acceptTcp);
    }

    /** Returns the port. */
    public int listenForHttp(InetSocketAddress address, WebPolicy policy, Supplier<String> metrics) throws IOException {
        HttpEndpoints.Shared shared = new HttpEndpoints.Shared(backend, policy, proxies, new Site(), metrics);
        return listen(address, (channel, peer) -> acceptHttp(channel, peer, shared));
    }

    void acceptTcp(Channel channel, InetAddress peer) {
        Visit visit = new Visit(register, backend, channel, peer);
        if (!visit.enter()) {
            return;
        }
        channels.add(channel);
        Consumer<InetAddress> serve = client -> {
            if (visit.comesFrom(client)) {
                Inlet inlet = addInlet(channel);
                channel.pipeline()
                        .addLast(new TcpDecoder(), LENGTH_PREFIX, connection(channel, inlet, visit, Framing.TCP));
            }
        };
        if (proxies.sendsHeader(peer)) {
            channel.pipeline()
                    .addLast(
                            new HAProxyMessageDecoder(),
                            new ReadTimeoutHandler(backend.limit(Limit.HELLO_MILLIS), TimeUnit.MILLISECONDS),
                            new ProxyHeader(peer, serve));
        } else {
            serve.accept(peer);
        }
    }

    void acceptHttp(Channel channel, InetAddress peer, HttpEndpoints.Shared shared) {
        Visit visit = new Visit(register, backend, channel, peer);
        // A proxy's connection is counted when it becomes one client's WebSocket.
        if (!visit.enter() || (!proxies.trusts(peer) && !visit.comesFrom(peer))) {
            return;
        }
        channels.add(channel);
        Inlet inlet = addInlet(channel);
        HttpBodies bodies = new HttpBodies(shared, peer);
        channel.pipeline()
                .addLast(
                        new HttpServerCodec(),
                        bodies,
                        bodies.idleTimeout(),
                        new HttpEndpoints(
                                shared, visit, () -> connection(channel, inlet, visit, Framing.WEBSOCKET_JSON)));
    }

    private Inlet addInlet(Channel channel) {
        if (tls != null) {
            channel.pipeline().addLast(tls.newHandler(channel.alloc()));
        }
        Inlet inlet = new Inlet();
        channel.pipeline().addLast(inlet);
        return inlet;
    }

    private Connection connection(Channel channel, Inlet inlet, Visit visit, Framing framing) {
        Outlet outlet = new Outlet(backend, channel, inlet, framing);
        return new Connection(backend, inlet, outlet, new Session(backend, channel, outlet, visit));
    }

    private int listen(InetSocketAddress address, BiConsumer<Channel, InetAddress> accept) throws IOException {
        int unsent = backend.limit(Limit.UNSENT_BYTES);
        ServerBootstrap options = new ServerBootstrap()
                .childOption(ChannelOption.TCP_NODELAY, true)
                .childOption(ChannelOption.WRITE_BUFFER_WATER_MARK, new WriteBufferWaterMark(unsent, unsent));
        Channel port = Transport.shared().listen(address, options, channel -> {
            if (channel.remoteAddress() instanceof InetSocketAddress peer) {
                accept.accept(channel, peer.getAddress());
            } else {
                // It was reset before it could be asked.
                var unused = channel.close();
            }
        });
        ports.add(port);
        return ((InetSocketAddress) port.localAddress()).getPort();
    }

    /** Sends every client away, to resume on whichever server has the database. */
    public void hangUp() {
        channels.forEach(channel -> channel.eventLoop().execute(() -> {
            Connection connection = channel.pipeline().get(Connection.class);
            if (connection != null) {
                connection.hangUp();
            }
        }));
    }

    /** Takes no more connections or requests, and gives those in hand a few seconds to be answered. */
    @Override
    public void close() {
        ports.close().awaitUninterruptibly();
        var drained = channels.newCloseFuture();
        channels.forEach(channel -> channel.eventLoop().execute(() -> {
            Connection connection = channel.pipeline().get(Connection.class);
            if (connection == null) {
                var unused = channel.close();
            } else {
                connection.drain();
            }
        }));
        drained.awaitUninterruptibly(DRAIN_SECONDS, TimeUnit.SECONDS);
        channels.close().awaitUninterruptibly();
    }
}
