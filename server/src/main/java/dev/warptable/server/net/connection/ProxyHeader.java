package dev.warptable.server.net.connection;

import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.haproxy.HAProxyMessage;
import io.netty.handler.timeout.ReadTimeoutHandler;
import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.util.function.Consumer;

/** Waits for a trusted proxy's PROXY protocol header, and then leaves the pipeline. */
public final class ProxyHeader extends SimpleChannelInboundHandler<HAProxyMessage> {
    private final InetAddress proxy;
    private final Consumer<InetAddress> known;

    public ProxyHeader(InetAddress proxy, Consumer<InetAddress> known) {
        this.proxy = proxy;
        this.known = known;
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, HAProxyMessage header) {
        // A proxy's own health check names nobody.
        String source = header.sourceAddress();
        InetAddress client = source == null ? null : NetUtil.createInetAddressFromIpAddressString(source);
        context.pipeline().remove(ReadTimeoutHandler.class);
        known.accept(client == null ? proxy : client);
        context.pipeline().remove(this);
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        Faults.close(context, cause);
    }
}
