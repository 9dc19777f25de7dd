package dev.warptable.sdk.net;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;

/**
 * Where a server listens.
 *
 * @param uri {@code tcp://host:port} or {@code ws://host:port/ws}; over TLS, {@code tls://} or {@code wss://}
 */
public record ServerAddress(URI uri) {
    private static final int HIGHEST_PORT = 65_535;

    /** Throws an {@link IllegalArgumentException} unless the URI has one of the four schemes, a host and a port. */
    public ServerAddress {
        boolean knownScheme = String.valueOf(uri.getScheme()).matches("tcp|tls|wss?");
        if (!knownScheme || uri.getHost() == null || uri.getPort() < 1 || uri.getPort() > HIGHEST_PORT) {
            throw notAnAddress(uri.toString());
        }
    }

    /**
     * Parses a URL. A WebSocket address without a path gets {@code /ws}, and one without a port gets 80 or 443.
     *
     * @throws IllegalArgumentException with a message for the user
     */
    public static ServerAddress parse(String url) {
        try {
            URI uri = new URI(url.strip());
            if (uri.getScheme() == null || uri.getHost() == null) {
                throw notAnAddress(url);
            }
            String scheme = uri.getScheme().toLowerCase(Locale.ROOT);
            if (!scheme.startsWith("ws")) {
                return new ServerAddress(
                        new URI(scheme, null, uri.getHost(), uri.getPort(), uri.getPath(), null, null));
            }
            int port = uri.getPort() >= 0 ? uri.getPort() : scheme.equals("wss") ? 443 : 80;
            String path = uri.getPath().length() > 1 ? uri.getPath() : "/ws";
            return new ServerAddress(new URI(scheme, null, uri.getHost(), port, path, uri.getQuery(), null));
        } catch (URISyntaxException e) {
            throw notAnAddress(url);
        }
    }

    private static IllegalArgumentException notAnAddress(String url) {
        return new IllegalArgumentException("\"" + url
                + "\" is not a server address. Use tcp://host:port or ws://host:port/ws, or tls:// or wss://.");
    }

    /** Whether its scheme is ws or wss. */
    public boolean isWebSocket() {
        return uri.getScheme().startsWith("ws");
    }

    /** Whether its scheme is tls or wss. */
    public boolean isSecure() {
        return uri.getScheme().equals("tls") || uri.getScheme().equals("wss");
    }

    @Override
    public String toString() {
        return uri.toString();
    }
}
