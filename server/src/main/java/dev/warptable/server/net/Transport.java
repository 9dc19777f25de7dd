package dev.warptable.server.net;

import io.netty.channel.EventLoopGroup;
import io.netty.channel.IoHandlerFactory;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.ServerChannel;
import io.netty.channel.epoll.Epoll;
import io.netty.channel.epoll.EpollIoHandler;
import io.netty.channel.epoll.EpollServerSocketChannel;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.channel.uring.IoUring;
import io.netty.channel.uring.IoUringIoHandler;
import io.netty.channel.uring.IoUringIoHandlerConfig;
import io.netty.channel.uring.IoUringServerSocketChannel;
import io.netty.util.concurrent.DefaultThreadFactory;
import org.slf4j.LoggerFactory;

/** An event loop for each core, on the fastest kind of socket that this machine has. */
public record Transport(String name, EventLoopGroup loops, Class<? extends ServerChannel> listener) {
    private static final int SUBMISSIONS = 4096;
    private static final int COMPLETIONS = 32_768;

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
                return open("io_uring", IoUringIoHandler.newFactory(rings), IoUringServerSocketChannel.class);
            } catch (IllegalStateException e) {
                // Netty probes with a tiny ring; real ones may pass the limit on locked memory.
                LoggerFactory.getLogger(Transport.class).info("Not using io_uring: {}", String.valueOf(e.getCause()));
            }
        }
        return Epoll.isAvailable()
                ? open("epoll", EpollIoHandler.newFactory(), EpollServerSocketChannel.class)
                : open("NIO", NioIoHandler.newFactory(), NioServerSocketChannel.class);
    }

    private static Transport open(String name, IoHandlerFactory handlers, Class<? extends ServerChannel> listener) {
        int cores = Runtime.getRuntime().availableProcessors();
        return new Transport(
                name,
                new MultiThreadIoEventLoopGroup(cores, new DefaultThreadFactory("loop", true), handlers),
                listener);
    }
}
