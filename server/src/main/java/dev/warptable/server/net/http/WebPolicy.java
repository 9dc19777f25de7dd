package dev.warptable.server.net.http;

import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaders;
import java.net.InetAddress;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Who may open a WebSocket, and who may read the metrics.
 *
 * @param allowedOrigins pages besides the server's own, such as {@code https://example.org}, or {@code *} for all
 */
public record WebPolicy(Set<String> allowedOrigins, boolean publicMetrics, boolean boundToLoopback) {
    private static final Pattern LOOPBACK_HOST = Pattern.compile("(localhost|127(\\.\\d+){3}|\\[::1])(:\\d+)?");

    boolean allowsSocket(HttpHeaders headers) {
        if (!headers.contains(HttpHeaderNames.ORIGIN)) {
            return true;
        }
        String origin = headers.get(HttpHeaderNames.ORIGIN).toLowerCase(Locale.ROOT);
        if (allowedOrigins.contains("*") || allowedOrigins.stream().anyMatch(origin::equalsIgnoreCase)) {
            return true;
        }
        String host = headers.get(HttpHeaderNames.HOST, "").toLowerCase(Locale.ROOT);
        // Any site can point its own name at 127.0.0.1, and would then pass for the same origin.
        return (origin.equals("http://" + host) || origin.equals("https://" + host))
                && (!boundToLoopback || LOOPBACK_HOST.matcher(host).matches());
    }

    boolean allowsMetrics(InetAddress peer, HttpHeaders headers) {
        boolean proxied = headers.contains("Forwarded") || headers.contains("X-Forwarded-For");
        return publicMetrics || (peer.isLoopbackAddress() && !proxied);
    }
}
