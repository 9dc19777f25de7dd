package dev.warptable.server.net.socket;

import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.util.ReferenceCountUtil;

/** Comes before the decoders, and keeps input from them once the connection is ending. */
public final class InboundGate extends ChannelInboundHandlerAdapter {
    private boolean shut;

    @Override
    public void channelRead(ChannelHandlerContext context, Object bytes) {
        if (shut) {
            ReferenceCountUtil.release(bytes);
        } else {
            context.fireChannelRead(bytes);
        }
    }

    /** Discards all further input. */
    void shut() {
        shut = true;
    }

    boolean isShut() {
        return shut;
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        shut();
        context.fireChannelInactive();
    }
}
