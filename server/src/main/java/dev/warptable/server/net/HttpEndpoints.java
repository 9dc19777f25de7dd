package dev.warptable.server.net;

import com.google.protobuf.ByteString;
import dev.warptable.engine.RefusedException;
import dev.warptable.server.api.Api;
import dev.warptable.server.api.ApiRequest;
import dev.warptable.server.limits.Limit;
import dev.warptable.server.limits.Rate;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPipeline;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaderValues;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.QueryStringDecoder;
import io.netty.handler.codec.http.websocketx.WebSocketDecoderConfig;
import io.netty.handler.codec.http.websocketx.WebSocketFrameAggregator;
import io.netty.handler.codec.http.websocketx.WebSocketHandshakeException;
import io.netty.handler.codec.http.websocketx.WebSocketServerHandshaker13;
import io.netty.handler.timeout.ReadTimeoutHandler;
import java.net.InetAddress;
import java.nio.charset.StandardCharsets;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Answers HTTP requests, and hands the connection over when one opens a WebSocket. */
@SuppressWarnings("FutureReturnValueIgnored") // A write that fails closes the channel.
final class HttpEndpoints extends SimpleChannelInboundHandler<FullHttpRequest> {
    private static final String METRICS_TYPE = "text/plain; version=0.0.4; charset=utf-8";

    /** What is the same for every connection. */
    record Shared(Backend backend, WebPolicy policy, Proxies proxies, Site site, Supplier<String> metrics) {}

    private final Shared shared;
    private final Backend backend;
    private final Visit visit;
    private final Supplier<Connection> webSocket;
    private Rate.@Nullable Allowance allowance;
    private boolean answering;

    HttpEndpoints(Shared shared, Visit visit, Supplier<Connection> webSocket) {
        this.shared = shared;
        this.backend = shared.backend();
        this.visit = visit;
        this.webSocket = webSocket;
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, FullHttpRequest request) {
        if (answering || !context.channel().isWritable()) {
            // No browser pipelines, and a client that does must be ready to send again.
            context.close();
            return;
        }
        boolean keepAlive = HttpUtil.isKeepAlive(request);
        if (request.decoderResult().isFailure()) {
            send(context, Page.text(HttpResponseStatus.BAD_REQUEST, "That is not an HTTP request."), false);
        } else if (!Api.serves(request.uri())
                && !request.method().equals(HttpMethod.GET)
                && !request.method().equals(HttpMethod.HEAD)) {
            FullHttpResponse refusal = Page.text(HttpResponseStatus.METHOD_NOT_ALLOWED, "Use GET.");
            refusal.headers().set(HttpHeaderNames.ALLOW, "GET, HEAD");
            send(context, refusal, keepAlive);
        } else {
            route(context, request, keepAlive);
        }
    }

    private void route(ChannelHandlerContext context, FullHttpRequest request, boolean keepAlive) {
        String path = new QueryStringDecoder(request.uri()).rawPath();
        InetAddress client = shared.proxies().client(visit.peer, request.headers());
        try {
            // In a field, since an allowance lasts only while a connection holds it.
            allowance = backend.rates().addressRequests.of(Proxies.key(client));
            allowance.spend();
        } catch (RefusedException tooOften) {
            FullHttpResponse refusal = Page.text(
                    HttpResponseStatus.TOO_MANY_REQUESTS, tooOften.refusal().getMessage());
            refusal.headers().setInt(HttpHeaderNames.RETRY_AFTER, 1);
            send(context, refusal, keepAlive);
            return;
        }
        if (Api.serves(request.uri())) {
            sendFromApi(context, request, client, keepAlive);
            return;
        }
        switch (path) {
            case "/ws" -> {
                if (visit.comesFrom(client)) {
                    upgrade(context, request);
                }
            }
            case "/healthz" -> send(context, Page.text(HttpResponseStatus.OK, "ok"), keepAlive);
            case "/readyz" -> send(context, readiness(), keepAlive);
            case "/metrics" -> {
                if (shared.policy().allowsMetrics(visit.peer, request.headers())) {
                    sendFromWorker(context, this::scrape, keepAlive);
                } else {
                    send(context, Page.text(HttpResponseStatus.FORBIDDEN, "Metrics are for this machine."), keepAlive);
                }
            }
            default -> {
                HttpHeaders asked = request.headers();
                sendFromWorker(context, () -> shared.site().get(path, asked), keepAlive);
            }
        }
    }

    private void sendFromApi(
            ChannelHandlerContext context, FullHttpRequest request, InetAddress client, boolean keepAlive) {
        answering = true;
        HttpHeaders headers = request.headers();
        ApiRequest asked = new ApiRequest(
                request.method().name(),
                request.uri(),
                headers.get(HttpHeaderNames.AUTHORIZATION, ""),
                headers.get(HttpHeaderNames.CONTENT_TYPE, ""),
                headers.get("Idempotency-Key", ""),
                ByteString.copyFrom(request.content().nioBuffer()),
                Proxies.key(client));
        new Api(backend.services(), backend.accounts(), backend.matches(), backend.competition(), backend.rates())
                .answer(asked, context.executor())
                .thenAccept(answer -> {
                    answering = false;
                    FullHttpResponse response = Page.of(
                            HttpResponseStatus.valueOf(answer.status()),
                            answer.type(),
                            answer.body().toByteArray());
                    answer.headers().forEach(response.headers()::set);
                    response.headers().set(HttpHeaderNames.CACHE_CONTROL, HttpHeaderValues.NO_STORE);
                    send(context, response, keepAlive);
                });
    }

    private FullHttpResponse readiness() {
        return backend.services().store().isHealthy()
                ? Page.text(HttpResponseStatus.OK, "ready")
                : Page.text(HttpResponseStatus.SERVICE_UNAVAILABLE, "The store is failing.");
    }

    private FullHttpResponse scrape() {
        return Page.of(
                HttpResponseStatus.OK, METRICS_TYPE, shared.metrics().get().getBytes(StandardCharsets.UTF_8));
    }

    private void upgrade(ChannelHandlerContext context, FullHttpRequest request) {
        if (!shared.policy().allowsSocket(request.headers())) {
            send(context, Page.text(HttpResponseStatus.FORBIDDEN, "Pages from that origin may not connect."), false);
            return;
        }
        if (!"13".equals(request.headers().get(HttpHeaderNames.SEC_WEBSOCKET_VERSION))) {
            FullHttpResponse refusal = Page.text(HttpResponseStatus.UPGRADE_REQUIRED, "Open a WebSocket here.");
            refusal.headers().set(HttpHeaderNames.UPGRADE, "websocket").set(HttpHeaderNames.SEC_WEBSOCKET_VERSION, 13);
            send(context, refusal, false);
            return;
        }
        int largest = backend.limit(Limit.UPLOAD_BYTES);
        WebSocketDecoderConfig decoding = WebSocketDecoderConfig.newBuilder()
                .maxFramePayloadLength(largest)
                // The connection closes it, after a typed refusal.
                .closeOnProtocolViolation(false)
                .build();
        try {
            new WebSocketServerHandshaker13("/ws", null, decoding).handshake(context.channel(), request);
        } catch (WebSocketHandshakeException e) {
            send(context, Page.text(HttpResponseStatus.BAD_REQUEST, "That is not a WebSocket handshake."), false);
            return;
        }
        ChannelPipeline pipeline = context.pipeline();
        pipeline.remove(ReadTimeoutHandler.class);
        pipeline.addLast(new WebSocketFrameAggregator(largest), webSocket.get());
        pipeline.remove(this);
    }

    private void sendFromWorker(ChannelHandlerContext context, Supplier<FullHttpResponse> page, boolean keepAlive) {
        answering = true;
        backend.services().workers().run(context.executor(), page).whenComplete((response, failure) -> {
            answering = false;
            send(
                    context,
                    failure == null
                            ? response
                            : Page.text(HttpResponseStatus.SERVICE_UNAVAILABLE, "Try again shortly."),
                    keepAlive);
        });
    }

    private static void send(ChannelHandlerContext context, FullHttpResponse response, boolean keepAlive) {
        context.pipeline().get(Inlet.class).messageEnded();
        HttpUtil.setKeepAlive(response, keepAlive);
        context.writeAndFlush(response)
                .addListener(keepAlive ? ChannelFutureListener.CLOSE_ON_FAILURE : ChannelFutureListener.CLOSE);
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        context.close();
    }
}
