package dev.warptable.server.net;

import dev.warptable.engine.RefusedException;
import dev.warptable.server.match.Refusals;
import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import java.util.concurrent.Semaphore;

/**
 * Comes first in the pipeline and bounds what the decoders may hold. A connection that is part of the way through a
 * large frame needs one of the server's few upload permits.
 */
final class Inlet extends ChannelInboundHandlerAdapter {
    private final Semaphore uploads;
    private final int smallBytes;
    private long sinceLastMessage;
    private boolean hasPermit;
    private boolean greeted;
    private boolean shut;

    Inlet(Semaphore uploads, int smallBytes) {
        this.uploads = uploads;
        this.smallBytes = smallBytes;
    }

    static RefusedException tooManyUploads() {
        return Refusals.unavailable("The server is taking too many uploads. Try again shortly.");
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        ByteBuf bytes = (ByteBuf) message;
        if (shut) {
            bytes.release();
            return;
        }
        sinceLastMessage += bytes.readableBytes();
        context.fireChannelRead(bytes);
        // Twice, to leave room for headers and for a small frame in many fragments.
        if (sinceLastMessage > 2L * smallBytes && !hasPermit && !shut) {
            hasPermit = greeted && uploads.tryAcquire();
            if (!hasPermit) {
                context.fireExceptionCaught(
                        greeted ? tooManyUploads() : Refusals.limit("Say hello before sending an upload."));
            }
        }
    }

    /** Without this, connections that never say hello could hold every permit. */
    void allowUploads(boolean allowed) {
        greeted = allowed;
    }

    void messageEnded() {
        sinceLastMessage = 0;
        if (hasPermit) {
            hasPermit = false;
            uploads.release();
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
        messageEnded();
        context.fireChannelInactive();
    }
}
