package dev.warptable.server.net;

import dev.warptable.server.limits.Limit;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.ChannelPipeline;
import io.netty.channel.WriteBufferWaterMark;
import io.netty.channel.group.ChannelGroup;
import io.netty.channel.group.DefaultChannelGroup;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.codec.protobuf.ProtobufVarint32FrameDecoder;
import io.netty.handler.codec.protobuf.ProtobufVarint32LengthFieldPrepender;
import io.netty.handler.timeout.ReadTimeoutHandler;
import io.netty.util.concurrent.ImmediateEventExecutor;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;

/** The two ports, the pipeline of each, and every connection that they have accepted. */
public final class Listeners implements AutoCloseable {
    private interface Handlers {
        void add(ChannelPipeline pipeline, Supplier<Connection> connection);
    }

    // Room past the limit, so that a full server still answers health checks and tells clients that it is full.
    private static final int SURPLUS_CONNECTIONS = 256;
    private static final int LARGEST_HTTP_BODY = 8 << 10;
    private static final ProtobufVarint32LengthFieldPrepender LENGTH_PREFIX =
            new ProtobufVarint32LengthFieldPrepender();

    private final Transport transport;
    private final Backend backend;
    private final ChannelGroup channels = new DefaultChannelGroup(ImmediateEventExecutor.INSTANCE, true);
    private final AtomicInteger connections = new AtomicInteger();

    public Listeners(Transport transport, Backend backend) {
        this.transport = transport;
        this.backend = backend;
        backend.services().meters().gauge("warptable.connections", connections);
    }

    /** Returns the port. */
    public int listenForTcp(InetSocketAddress address) throws IOException {
        return listen(
                address,
                Framing.TCP,
                (pipeline, connection) -> pipeline.addLast(
                        new ProtobufVarint32FrameDecoder(backend.limit(Limit.UPLOAD_BYTES)),
                        LENGTH_PREFIX,
                        connection.get()));
    }

    /** Returns the port. */
    public int listenForHttp(InetSocketAddress address, WebPolicy policy, Supplier<String> metrics) throws IOException {
        Site site = new Site();
        return listen(
                address,
                Framing.WEBSOCKET_JSON,
                (pipeline, connection) -> pipeline.addLast(
                        new HttpServerCodec(),
                        new HttpObjectAggregator(LARGEST_HTTP_BODY),
                        // After the aggregator, so that only a whole request counts as a read.
                        new ReadTimeoutHandler(backend.limit(Limit.HEARTBEAT_MILLIS), TimeUnit.MILLISECONDS),
                        new HttpEndpoints(backend, policy, site, metrics, connection)));
    }

    private int listen(InetSocketAddress address, Framing framing, Handlers handlers) throws IOException {
        int unsent = backend.limit(Limit.UNSENT_BYTES);
        ChannelFuture bound = new ServerBootstrap()
                .group(transport.loops())
                .channel(transport.listener())
                .option(ChannelOption.SO_REUSEADDR, true)
                .childOption(ChannelOption.TCP_NODELAY, true)
                .childOption(ChannelOption.WRITE_BUFFER_WATER_MARK, new WriteBufferWaterMark(unsent, unsent))
                .childHandler(new ChannelInitializer<>() {
                    @Override
                    protected void initChannel(Channel channel) {
                        accept(channel, framing, handlers);
                    }
                })
                .bind(address)
                .awaitUninterruptibly();
        if (!bound.isSuccess()) {
            throw new IOException(
                    "Cannot listen on " + address.getHostString() + ":" + address.getPort() + ": "
                            + bound.cause().getMessage(),
                    bound.cause());
        }
        channels.add(bound.channel());
        return ((InetSocketAddress) bound.channel().localAddress()).getPort();
    }

    private void accept(Channel channel, Framing framing, Handlers handlers) {
        channel.closeFuture().addListener(closed -> connections.decrementAndGet());
        int surplus = connections.incrementAndGet() - backend.limit(Limit.CONNECTIONS);
        if (surplus > SURPLUS_CONNECTIONS) {
            var unused = channel.close();
            return;
        }
        channels.add(channel);
        Inlet inlet = new Inlet(backend.uploads(), backend.limit(Limit.MESSAGE_BYTES));
        channel.pipeline().addLast(inlet);
        handlers.add(channel.pipeline(), () -> {
            Outlet outlet =
                    new Outlet(channel, inlet, framing, backend.services().meters());
            return new Connection(backend, inlet, outlet, new Session(backend, channel, outlet, surplus > 0));
        });
    }

    @Override
    public void close() {
        channels.close().awaitUninterruptibly();
    }
}
