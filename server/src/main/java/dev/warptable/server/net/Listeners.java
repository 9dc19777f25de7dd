package dev.warptable.server.net;

import dev.warptable.server.limits.Limit;
import dev.warptable.server.net.connection.Backend;
import dev.warptable.server.net.connection.ConnectionSlot;
import dev.warptable.server.net.connection.Proxies;
import dev.warptable.server.net.connection.ProxyHeader;
import dev.warptable.server.net.http.HttpBodies;
import dev.warptable.server.net.http.HttpEndpoints;
import dev.warptable.server.net.http.StaticFiles;
import dev.warptable.server.net.http.WebPolicy;
import dev.warptable.server.net.socket.Connection;
import dev.warptable.server.net.socket.ConnectionWriter;
import dev.warptable.server.net.socket.Framing;
import dev.warptable.server.net.socket.InboundGate;
import dev.warptable.server.net.socket.Session;
import dev.warptable.server.net.socket.TcpDecoder;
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
    private final ConnectionSlot.Register register = new ConnectionSlot.Register();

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
        HttpEndpoints.Shared shared = new HttpEndpoints.Shared(backend, policy, proxies, new StaticFiles(), metrics);
        return listen(address, (channel, peer) -> acceptHttp(channel, peer, shared));
    }

    void acceptTcp(Channel channel, InetAddress peer) {
        ConnectionSlot slot = new ConnectionSlot(register, backend, channel, peer);
        if (!slot.enter()) {
            return;
        }
        channels.add(channel);
        Consumer<InetAddress> serve = client -> {
            if (slot.comesFrom(client)) {
                InboundGate gate = addInlet(channel);
                channel.pipeline()
                        .addLast(new TcpDecoder(), LENGTH_PREFIX, connection(channel, gate, slot, Framing.TCP));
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
        ConnectionSlot slot = new ConnectionSlot(register, backend, channel, peer);
        // A proxy's connection is counted when it becomes one client's WebSocket.
        if (!slot.enter() || (!proxies.trusts(peer) && !slot.comesFrom(peer))) {
            return;
        }
        channels.add(channel);
        InboundGate gate = addInlet(channel);
        HttpBodies bodies = new HttpBodies(shared, peer);
        channel.pipeline()
                .addLast(
                        new HttpServerCodec(),
                        bodies,
                        bodies.idleTimeout(),
                        new HttpEndpoints(shared, slot, () -> connection(channel, gate, slot, Framing.WEBSOCKET_JSON)));
    }

    private InboundGate addInlet(Channel channel) {
        if (tls != null) {
            channel.pipeline().addLast(tls.newHandler(channel.alloc()));
        }
        InboundGate gate = new InboundGate();
        channel.pipeline().addLast(gate);
        return gate;
    }

    private Connection connection(Channel channel, InboundGate gate, ConnectionSlot slot, Framing framing) {
        ConnectionWriter writer = new ConnectionWriter(backend, channel, gate, framing);
        return new Connection(backend, gate, writer, new Session(backend, channel, writer, slot));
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
