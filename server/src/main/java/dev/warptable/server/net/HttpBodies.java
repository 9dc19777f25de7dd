package dev.warptable.server.net;

import dev.warptable.server.api.Api;
import io.netty.buffer.ByteBuf;
import io.netty.handler.codec.http.FullHttpMessage;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpMessage;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpRequest;

/** Gathers each request. Only one to the API that carries a token may be large, and it then needs an upload permit. */
final class HttpBodies extends HttpObjectAggregator {
    private static final int LARGEST_USUAL_BODY = 8 << 10;

    private final Inlet inlet;

    HttpBodies(Inlet inlet, int largestUpload) {
        super(largestUpload);
        this.inlet = inlet;
    }

    private static boolean mayUpload(HttpMessage start) {
        return start instanceof HttpRequest request
                && Api.serves(request.uri())
                && request.headers().contains(HttpHeaderNames.AUTHORIZATION);
    }

    @Override
    protected boolean isContentLengthInvalid(HttpMessage start, int largestUpload) {
        return super.isContentLengthInvalid(start, mayUpload(start) ? largestUpload : LARGEST_USUAL_BODY);
    }

    @Override
    protected FullHttpMessage beginAggregation(HttpMessage start, ByteBuf content) throws Exception {
        inlet.allowUploads(mayUpload(start));
        return super.beginAggregation(start, content);
    }
}
