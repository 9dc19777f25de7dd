package dev.warptable.sdk.net;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;

/**
 * Where a server listens.
 *
 * @param uri {@code tcp://host:port} or {@code ws://host:port/ws}
 */
public record ServerAddress(URI uri) {
    private static final int HIGHEST_PORT = 65_535;

    /** Throws an {@link IllegalArgumentException} for any other form. */
    public ServerAddress {
        boolean knownScheme = "tcp".equals(uri.getScheme()) || "ws".equals(uri.getScheme());
        if (!knownScheme || uri.getHost() == null || uri.getPort() < 1 || uri.getPort() > HIGHEST_PORT) {
            throw notAnAddress(uri.toString());
        }
    }

    /**
     * A WebSocket address without a path gets {@code /ws}, and without a port, 80.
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
            if (!scheme.equals("ws")) {
                return new ServerAddress(
                        new URI(scheme, null, uri.getHost(), uri.getPort(), uri.getPath(), null, null));
            }
            int port = uri.getPort() < 0 ? 80 : uri.getPort();
            String path = uri.getPath().length() > 1 ? uri.getPath() : "/ws";
            return new ServerAddress(new URI(scheme, null, uri.getHost(), port, path, uri.getQuery(), null));
        } catch (URISyntaxException e) {
            throw notAnAddress(url);
        }
    }

    private static IllegalArgumentException notAnAddress(String url) {
        return new IllegalArgumentException(
                "\"" + url + "\" is not a server address. Use tcp://host:port or ws://host:port/ws.");
    }

    public boolean isWebSocket() {
        return uri.getScheme().equals("ws");
    }

    @Override
    public String toString() {
        return uri.toString();
    }
}
