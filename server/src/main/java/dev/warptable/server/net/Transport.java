package dev.warptable.server.net;

import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.IoHandlerFactory;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.ServerChannel;
import io.netty.channel.epoll.Epoll;
import io.netty.channel.epoll.EpollIoHandler;
import io.netty.channel.epoll.EpollServerSocketChannel;
import io.netty.channel.epoll.EpollSocketChannel;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.channel.uring.IoUring;
import io.netty.channel.uring.IoUringBufferRingConfig;
import io.netty.channel.uring.IoUringChannelOption;
import io.netty.channel.uring.IoUringFixedBufferRingAllocator;
import io.netty.channel.uring.IoUringIoHandler;
import io.netty.channel.uring.IoUringIoHandlerConfig;
import io.netty.channel.uring.IoUringServerSocketChannel;
import io.netty.channel.uring.IoUringSocketChannel;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.function.Consumer;
import org.slf4j.LoggerFactory;

/** An event loop for each core, on the fastest kind of socket that this machine has. */
public record Transport(
        String name, EventLoopGroup loops, Class<? extends ServerChannel> listener, Class<? extends Channel> socket) {
    private static final int SUBMISSIONS = 4096;
    private static final int COMPLETIONS = 32_768;

    private static final short BUFFER_GROUP = 1;
    private static final short BUFFERS = 2048;
    private static final int BUFFER_BYTES = 1024;
    private static final Transport SHARED = open();

    /**
     * Every server in the process uses these daemon loops, and they are never shut down: shutting down an io_uring
     * loop of Netty 4.2.21 can corrupt the native heap and abort the JVM.
     */
    public static Transport shared() {
        return SHARED;
    }

    private static Transport open() {
        if (IoUring.isAvailable()) {
            try {
                var rings =
                        new IoUringIoHandlerConfig().setRingSize(SUBMISSIONS).setCqSize(COMPLETIONS);
                if (IoUring.isRegisterBufferRingSupported()) {
                    rings.setBufferRingConfig(receiveBuffers());
                }
                return open(
                        "io_uring",
                        IoUringIoHandler.newFactory(rings),
                        IoUringServerSocketChannel.class,
                        IoUringSocketChannel.class);
            } catch (IllegalStateException e) {
                // Netty probes with a tiny ring; real ones may pass the limit on locked memory.
                LoggerFactory.getLogger(Transport.class).info("Not using io_uring: {}", String.valueOf(e.getCause()));
            }
        }
        return Epoll.isAvailable()
                ? open("epoll", EpollIoHandler.newFactory(), EpollServerSocketChannel.class, EpollSocketChannel.class)
                : open("NIO", NioIoHandler.newFactory(), NioServerSocketChannel.class, NioSocketChannel.class);
    }

    /** The kernel fills these as data arrives, so a message needs no poll and no read of its own. */
    private static IoUringBufferRingConfig receiveBuffers() {
        return IoUringBufferRingConfig.builder()
                .bufferGroupId(BUFFER_GROUP)
                .bufferRingSize(BUFFERS)
                .batchSize(BUFFERS / 2)
                .allocator(new IoUringFixedBufferRingAllocator(BUFFER_BYTES))
                .build();
    }

    private static Transport open(
            String name,
            IoHandlerFactory handlers,
            Class<? extends ServerChannel> listener,
            Class<? extends Channel> socket) {
        int cores = Runtime.getRuntime().availableProcessors();
        return new Transport(
                name,
                new MultiThreadIoEventLoopGroup(cores, new DefaultThreadFactory("loop", true), handlers),
                listener,
                socket);
    }

    /** Returns the bound port, or throws with one line for the user. */
    public Channel listen(InetSocketAddress address, ServerBootstrap options, Consumer<Channel> accept)
            throws IOException {
        if (socket == IoUringSocketChannel.class && IoUring.isRegisterBufferRingSupported()) {
            options.childOption(IoUringChannelOption.IO_URING_BUFFER_GROUP_ID, BUFFER_GROUP);
        }
        ChannelFuture bound = options.group(loops)
                .channel(listener)
                .option(ChannelOption.SO_REUSEADDR, true)
                .childHandler(new ChannelInitializer<>() {
                    @Override
                    protected void initChannel(Channel channel) {
                        accept.accept(channel);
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
        return bound.channel();
    }
}
