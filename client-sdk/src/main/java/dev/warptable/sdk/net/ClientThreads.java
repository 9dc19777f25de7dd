package dev.warptable.sdk.net;

import io.netty.channel.EventLoop;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.epoll.Epoll;
import io.netty.channel.epoll.EpollIoHandler;
import io.netty.channel.epoll.EpollSocketChannel;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.SocketChannel;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.util.concurrent.TimeUnit;

/** Event loops that any number of clients share: epoll on Linux, NIO elsewhere. The threads are daemons. */
public final class ClientThreads implements AutoCloseable {
    private static final class Shared {
        static final ClientThreads INSTANCE =
                new ClientThreads(Math.max(1, Runtime.getRuntime().availableProcessors() / 2));
    }

    private final EventLoopGroup group;

    /** Starts that many event loops. */
    public ClientThreads(int count) {
        group = new MultiThreadIoEventLoopGroup(
                count,
                new DefaultThreadFactory("warptable-client", true),
                Epoll.isAvailable() ? EpollIoHandler.newFactory() : NioIoHandler.newFactory());
    }

    /** The event loops that a client uses by default. They last as long as the process; do not close them. */
    public static ClientThreads shared() {
        return Shared.INSTANCE;
    }

    /** Picks an event loop, taking each in turn. */
    public EventLoop next() {
        return group.next();
    }

    static SocketChannel newChannel() {
        return Epoll.isAvailable() ? new EpollSocketChannel() : new NioSocketChannel();
    }

    /** Stops the event loops and waits for them. Close their clients first. */
    @Override
    public void close() {
        group.shutdownGracefully(0, 2, TimeUnit.SECONDS).awaitUninterruptibly();
    }
}
