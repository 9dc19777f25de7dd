package dev.warptable.server.net.http;

import com.google.protobuf.ByteString;
import dev.warptable.engine.RefusedException;
import dev.warptable.server.api.Api;
import dev.warptable.server.api.ApiResponse;
import dev.warptable.server.limits.Limit;
import dev.warptable.server.limits.Sender;
import dev.warptable.server.net.connection.MessageBuffer;
import dev.warptable.server.net.connection.Proxies;
import dev.warptable.server.request.Refusals;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.HttpContent;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpObject;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.LastHttpContent;
import io.netty.handler.timeout.ReadTimeoutHandler;
import java.net.InetAddress;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Gathers each request's body, and passes on a {@link HttpCall}, or an {@link ApiResponse} that refuses it before its
 * end. Only a request to the API may be large, and its token is checked before it counts as an upload.
 */
@SuppressWarnings("FutureReturnValueIgnored") // A write that fails closes the channel.
public final class HttpBodies extends SimpleChannelInboundHandler<HttpObject> {
    private static final int LARGEST_USUAL_BODY = 8 << 10;

    private final HttpEndpoints.Shared shared;
    private final InetAddress peer;
    // Null between requests.
    private @Nullable Incoming incoming;

    public HttpBodies(HttpEndpoints.Shared shared, InetAddress peer) {
        this.shared = shared;
        this.peer = peer;
    }

    /** Goes after this handler, so that only a whole request counts as a read. A long body keeps its own time. */
    public ReadTimeoutHandler idleTimeout() {
        return new ReadTimeoutHandler(shared.backend().limit(Limit.HEARTBEAT_MILLIS), TimeUnit.MILLISECONDS) {
            @Override
            protected void readTimedOut(ChannelHandlerContext context) throws Exception {
                if (incoming == null || !incoming.body.isTimed()) {
                    super.readTimedOut(context);
                }
            }
        };
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, HttpObject part) {
        if (part instanceof HttpRequest head) {
            incoming = new Incoming(context, head);
        }
        Incoming request = incoming;
        if (request == null) {
            return;
        }
        if (part.decoderResult().isFailure()) {
            // The decoder reads nothing after a fault.
            request.head.setDecoderResult(part.decoderResult());
        } else if (part instanceof HttpContent content) {
            request.append(ByteString.copyFrom(content.content().nioBuffer()));
        } else {
            request.begin();
        }
        if (part instanceof LastHttpContent || part.decoderResult().isFailure()) {
            incoming = null;
            request.end();
        }
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        if (incoming != null) {
            incoming.body.abandon();
        }
        context.fireChannelInactive();
    }

    /** One request, from its head to the end of its body. */
    private final class Incoming implements MessageBuffer.Source {
        private final ChannelHandlerContext context;
        private final HttpRequest head;
        private final InetAddress client;
        private final MessageBuffer body;
        private long toCome;
        private boolean refused;

        Incoming(ChannelHandlerContext context, HttpRequest head) {
            this.context = context;
            this.head = head;
            this.client = shared.proxies().client(peer, head.headers());
            boolean mayUpload = Api.serves(head.uri()) && head.headers().contains(HttpHeaderNames.AUTHORIZATION);
            int mostBytes = mayUpload ? shared.backend().limit(Limit.UPLOAD_BYTES) : LARGEST_USUAL_BODY;
            this.body = new MessageBuffer(shared.backend(), context.channel(), this, mostBytes);
        }

        void begin() {
            toCome = HttpUtil.getContentLength(head, 0L);
            append(ByteString.EMPTY);
            if (!refused && HttpUtil.is100ContinueExpected(head)) {
                context.writeAndFlush(new DefaultFullHttpResponse(HttpVersion.HTTP_1_1, HttpResponseStatus.CONTINUE));
            }
        }

        void append(ByteString part) {
            toCome = Math.max(0, toCome - part.size());
            body.append(part, toCome);
        }

        void end() {
            body.finish()
                    .ifPresentOrElse(
                            whole ->
                                    context.fireChannelRead(new HttpCall(head, client, whole.bytes(), whole.release())),
                            // Only now, since closing with unread input would lose the client its refusal.
                            () -> context.writeAndFlush(Unpooled.EMPTY_BUFFER)
                                    .addListener(ChannelFutureListener.CLOSE));
        }

        @Override
        public Sender sender() {
            return Sender.anonymous(Proxies.key(client));
        }

        @Override
        public CompletableFuture<Sender> uploader() {
            return shared.api()
                    .sender(new HttpCall(head, client, ByteString.EMPTY, () -> {}).forApi(), context.executor())
                    .thenApply(player -> new Sender(Proxies.key(client), player.id()));
        }

        @Override
        public int idBytes() {
            return 0;
        }

        @Override
        public void refuse(ByteString start, RefusedException cause) {
            answerEarly(ApiResponse.refusal(cause));
        }

        @Override
        public void tooLarge(ByteString start, int mostBytes) {
            answerEarly(ApiResponse.tooLarge(
                    Refusals.limit("This request's body may have at most " + mostBytes + " bytes.")));
        }

        @Override
        public void tooSlow(RefusedException cause) {
            answerEarly(ApiResponse.tooSlow(cause));
            context.close();
        }

        private void answerEarly(ApiResponse refusal) {
            if (!refused) {
                refused = true;
                context.fireChannelRead(refusal);
            }
        }
    }
}
