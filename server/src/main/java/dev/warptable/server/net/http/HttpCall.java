package dev.warptable.server.net.http;

import com.google.protobuf.ByteString;
import dev.warptable.server.api.ApiRequest;
import dev.warptable.server.net.connection.Proxies;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpRequest;
import java.net.InetAddress;

/**
 * A whole HTTP request.
 *
 * @param client the peer, or whom a trusted proxy forwards for
 * @param release gives back the body's memory. Run it once, when the body is done with
 */
record HttpCall(HttpRequest head, InetAddress client, ByteString body, Runnable release) {
    ApiRequest forApi() {
        HttpHeaders headers = head.headers();
        return new ApiRequest(
                head.method().name(),
                head.uri(),
                headers.get(HttpHeaderNames.AUTHORIZATION, ""),
                headers.get(HttpHeaderNames.CONTENT_TYPE, ""),
                headers.get("Idempotency-Key", ""),
                body,
                Proxies.key(client));
    }

    /** Without the secrets. */
    @Override
    public String toString() {
        return head.method() + " request";
    }
}
