package dev.warptable.server.net.http;

import dev.warptable.engine.RefusedException;
import dev.warptable.server.api.Api;
import dev.warptable.server.api.ApiResponse;
import dev.warptable.server.limits.Rate;
import dev.warptable.server.net.connection.Backend;
import dev.warptable.server.net.connection.ConnectionSlot;
import dev.warptable.server.net.connection.Faults;
import dev.warptable.server.net.connection.Proxies;
import dev.warptable.server.net.socket.Connection;
import dev.warptable.server.net.socket.WebSocketDecoder;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelPipeline;
import io.netty.handler.codec.http.DefaultFullHttpRequest;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaderValues;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.QueryStringDecoder;
import io.netty.handler.codec.http.websocketx.WebSocketFrameDecoder;
import io.netty.handler.codec.http.websocketx.WebSocketHandshakeException;
import io.netty.handler.codec.http.websocketx.WebSocketServerHandshaker13;
import io.netty.handler.timeout.ReadTimeoutHandler;
import java.net.InetAddress;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Answers HTTP requests, and hands the connection over when one opens a WebSocket. */
@SuppressWarnings("FutureReturnValueIgnored") // A write that fails closes the channel.
public final class HttpEndpoints extends ChannelInboundHandlerAdapter {
    private static final String METRICS_TYPE = "text/plain; version=0.0.4; charset=utf-8";
    private static final CompletableFuture<?> DONE = CompletableFuture.completedFuture(true);

    /** What is the same for every connection. */
    public record Shared(
            Backend backend, WebPolicy policy, Proxies proxies, StaticFiles site, Supplier<String> metrics) {
        Api api() {
            return new Api(
                    backend.services(),
                    backend.accounts(),
                    backend.matches(),
                    backend.competition(),
                    backend.rates(),
                    backend.storedFiles());
        }
    }

    private final Shared shared;
    private final Backend backend;
    private final ConnectionSlot slot;
    private final Supplier<Connection> webSocket;
    private Rate.@Nullable Allowance allowance;
    private boolean answering;

    public HttpEndpoints(Shared shared, ConnectionSlot slot, Supplier<Connection> webSocket) {
        this.shared = shared;
        this.backend = shared.backend();
        this.slot = slot;
        this.webSocket = webSocket;
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        CompletableFuture<?> bodyInUse = DONE;
        try {
            if (answering || !context.channel().isWritable()) {
                // No browser pipelines, and a client that does must be ready to send again.
                context.close();
            } else if (message instanceof HttpCall call) {
                bodyInUse = answer(context, call);
            } else {
                // The rest of the refused body is still coming, and HttpBodies closes after it.
                FullHttpResponse response = page((ApiResponse) message);
                HttpUtil.setKeepAlive(response, false);
                context.writeAndFlush(response).addListener(ChannelFutureListener.CLOSE_ON_FAILURE);
            }
        } finally {
            if (message instanceof HttpCall call) {
                Runnable release = call.release();
                bodyInUse.whenComplete((unused, failure) -> release.run());
            }
        }
    }

    /** Completes when the body is done with. */
    private CompletableFuture<?> answer(ChannelHandlerContext context, HttpCall call) {
        HttpRequest request = call.head();
        boolean keepAlive = HttpUtil.isKeepAlive(request);
        if (request.decoderResult().isFailure()) {
            send(context, HttpPage.text(HttpResponseStatus.BAD_REQUEST, "That is not an HTTP request."), false);
        } else if (!Api.serves(request.uri())
                && !request.method().equals(HttpMethod.GET)
                && !request.method().equals(HttpMethod.HEAD)) {
            FullHttpResponse refusal = HttpPage.text(HttpResponseStatus.METHOD_NOT_ALLOWED, "Use GET.");
            refusal.headers().set(HttpHeaderNames.ALLOW, "GET, HEAD");
            send(context, refusal, keepAlive);
        } else if (isWithinRate(context, call.client(), keepAlive)) {
            if (Api.serves(request.uri())) {
                return sendFromApi(context, call, keepAlive);
            }
            route(context, request, call.client(), keepAlive);
        }
        return DONE;
    }

    /** If it is not, the request has been answered. */
    private boolean isWithinRate(ChannelHandlerContext context, InetAddress client, boolean keepAlive) {
        try {
            // In a field, since an allowance lasts only while a connection holds it.
            allowance = backend.rates().addressRequests.of(Proxies.key(client));
            allowance.spend();
            return true;
        } catch (RefusedException tooOften) {
            FullHttpResponse refusal = HttpPage.text(
                    HttpResponseStatus.TOO_MANY_REQUESTS, tooOften.refusal().getMessage());
            refusal.headers().setInt(HttpHeaderNames.RETRY_AFTER, 1);
            send(context, refusal, keepAlive);
            return false;
        }
    }

    private void route(ChannelHandlerContext context, HttpRequest request, InetAddress client, boolean keepAlive) {
        String path = new QueryStringDecoder(request.uri()).rawPath();
        switch (path) {
            case "/ws" -> {
                if (slot.comesFrom(client)) {
                    upgrade(context, request);
                }
            }
            case "/healthz" -> send(context, HttpPage.text(HttpResponseStatus.OK, "ok"), keepAlive);
            case "/readyz" -> send(context, readiness(), keepAlive);
            case "/metrics" -> {
                if (shared.policy().allowsMetrics(slot.peer, request.headers())) {
                    sendFromWorker(context, this::scrape, keepAlive);
                } else {
                    send(
                            context,
                            HttpPage.text(HttpResponseStatus.FORBIDDEN, "Metrics are for this machine."),
                            keepAlive);
                }
            }
            default -> {
                HttpHeaders asked = request.headers();
                sendFromWorker(context, () -> shared.site().get(path, asked), keepAlive);
            }
        }
    }

    private CompletableFuture<?> sendFromApi(ChannelHandlerContext context, HttpCall call, boolean keepAlive) {
        answering = true;
        return shared.api().answer(call.forApi(), context.executor()).thenAccept(answer -> {
            answering = false;
            send(context, page(answer), keepAlive);
        });
    }

    private static FullHttpResponse page(ApiResponse answer) {
        FullHttpResponse response = HttpPage.of(
                HttpResponseStatus.valueOf(answer.status()),
                answer.type(),
                answer.body().toByteArray());
        answer.headers().forEach(response.headers()::set);
        response.headers().set(HttpHeaderNames.CACHE_CONTROL, HttpHeaderValues.NO_STORE);
        return response;
    }

    private FullHttpResponse readiness() {
        return backend.services().store().isHealthy()
                ? HttpPage.text(HttpResponseStatus.OK, "ready")
                : HttpPage.text(HttpResponseStatus.SERVICE_UNAVAILABLE, "The store is failing.");
    }

    private FullHttpResponse scrape() {
        return HttpPage.of(
                HttpResponseStatus.OK, METRICS_TYPE, shared.metrics().get().getBytes(StandardCharsets.UTF_8));
    }

    private void upgrade(ChannelHandlerContext context, HttpRequest request) {
        if (!shared.policy().allowsSocket(request.headers())) {
            send(
                    context,
                    HttpPage.text(HttpResponseStatus.FORBIDDEN, "Pages from that origin may not connect."),
                    false);
            return;
        }
        if (!"13".equals(request.headers().get(HttpHeaderNames.SEC_WEBSOCKET_VERSION))) {
            FullHttpResponse refusal = HttpPage.text(HttpResponseStatus.UPGRADE_REQUIRED, "Open a WebSocket here.");
            refusal.headers().set(HttpHeaderNames.UPGRADE, "websocket").set(HttpHeaderNames.SEC_WEBSOCKET_VERSION, 13);
            send(context, refusal, false);
            return;
        }
        WebSocketServerHandshaker13 handshaker = new WebSocketServerHandshaker13("/ws", null, WebSocketDecoder.CONFIG) {
            @Override
            protected WebSocketFrameDecoder newWebsocketDecoder() {
                return new WebSocketDecoder();
            }
        };
        FullHttpRequest whole = new DefaultFullHttpRequest(
                request.protocolVersion(), request.method(), request.uri(), Unpooled.EMPTY_BUFFER);
        whole.headers().set(request.headers());
        try {
            handshaker.handshake(context.channel(), whole);
        } catch (WebSocketHandshakeException e) {
            send(context, HttpPage.text(HttpResponseStatus.BAD_REQUEST, "That is not a WebSocket handshake."), false);
            return;
        }
        ChannelPipeline pipeline = context.pipeline();
        pipeline.remove(ReadTimeoutHandler.class);
        pipeline.remove(HttpBodies.class);
        pipeline.addLast(webSocket.get());
        pipeline.remove(this);
    }

    private void sendFromWorker(ChannelHandlerContext context, Supplier<FullHttpResponse> page, boolean keepAlive) {
        answering = true;
        backend.services().workers().run(context.executor(), page).whenComplete((response, failure) -> {
            answering = false;
            send(context, failure == null ? response : page(ApiResponse.refusal(failure)), keepAlive);
        });
    }

    private static void send(ChannelHandlerContext context, FullHttpResponse response, boolean keepAlive) {
        HttpUtil.setKeepAlive(response, keepAlive);
        context.writeAndFlush(response)
                .addListener(keepAlive ? ChannelFutureListener.CLOSE_ON_FAILURE : ChannelFutureListener.CLOSE);
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        Faults.close(context, cause);
    }
}
