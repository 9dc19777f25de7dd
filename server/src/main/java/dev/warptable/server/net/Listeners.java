package dev.warptable.server.net;

import dev.warptable.server.limits.Limit;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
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
import java.util.function.BiConsumer;
import java.util.function.Supplier;

/** The two ports, the pipeline of each, and every connection that they have accepted. */
public final class Listeners implements AutoCloseable {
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
                (channel, inlet) -> channel.pipeline()
                        .addLast(
                                new ProtobufVarint32FrameDecoder(backend.limit(Limit.UPLOAD_BYTES)),
                                LENGTH_PREFIX,
                                connection(channel, inlet, Framing.TCP)));
    }

    /** Returns the port. */
    public int listenForHttp(InetSocketAddress address, WebPolicy policy, Supplier<String> metrics) throws IOException {
        Site site = new Site();
        return listen(
                address,
                (channel, inlet) -> channel.pipeline()
                        .addLast(
                                new HttpServerCodec(),
                                new HttpObjectAggregator(LARGEST_HTTP_BODY),
                                // After the aggregator, so that only a whole request counts as a read.
                                new ReadTimeoutHandler(backend.limit(Limit.HEARTBEAT_MILLIS), TimeUnit.MILLISECONDS),
                                new HttpEndpoints(
                                        backend,
                                        policy,
                                        site,
                                        metrics,
                                        () -> connection(channel, inlet, Framing.WEBSOCKET_JSON))));
    }

    private Connection connection(Channel channel, Inlet inlet, Framing framing) {
        Outlet outlet = new Outlet(channel, inlet, framing, backend.services().meters());
        return new Connection(backend, inlet, outlet, new Session(backend, channel, outlet));
    }

    private int listen(InetSocketAddress address, BiConsumer<Channel, Inlet> pipeline) throws IOException {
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
                        accept(channel, pipeline);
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

    private void accept(Channel channel, BiConsumer<Channel, Inlet> pipeline) {
        channel.closeFuture().addListener(closed -> connections.decrementAndGet());
        if (connections.incrementAndGet() > backend.limit(Limit.CONNECTIONS)) {
            backend.services().meters().counter("warptable.connections.refused").increment();
            var unused = channel.close();
            return;
        }
        channels.add(channel);
        Inlet inlet = new Inlet(backend.uploads(), backend.limit(Limit.MESSAGE_BYTES));
        channel.pipeline().addLast(inlet);
        pipeline.accept(channel, inlet);
    }

    @Override
    public void close() {
        channels.close().awaitUninterruptibly();
    }
}
