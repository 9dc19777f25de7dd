package dev.warptable.server.net;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;

/** The address at which other people open a server's page. */
public final class PublicUrl {
    private PublicUrl() {}

    /**
     * As a browser writes that page's origin: in lower case, with no closing slash and no default port.
     *
     * @throws IllegalArgumentException with one line for the user
     */
    public static String origin(String typed) {
        URI url;
        try {
            url = new URI(typed.strip().toLowerCase(Locale.ROOT));
        } catch (URISyntaxException e) {
            throw unusable(typed);
        }
        boolean secure = "https".equals(url.getScheme());
        if (!(secure || "http".equals(url.getScheme())) || url.getHost() == null || url.getPort() > 0xFFFF) {
            throw unusable(typed);
        }
        if (url.getPath().length() > 1
                || url.getQuery() != null
                || url.getFragment() != null
                || url.getUserInfo() != null) {
            throw new IllegalArgumentException(
                    "The page is served at the root of a host, so a public URL has only a scheme, a host and a port.");
        }
        if (url.getHost().equals("0.0.0.0") || url.getHost().equals("[::]")) {
            throw new IllegalArgumentException(
                    "Nobody can open " + url.getHost() + ". A public URL needs this machine's name or address.");
        }
        boolean usualPort = url.getPort() < 0 || url.getPort() == (secure ? 443 : 80);
        return url.getScheme() + "://" + url.getHost() + (usualPort ? "" : ":" + url.getPort());
    }

    private static IllegalArgumentException unusable(String typed) {
        return new IllegalArgumentException(
                "A public URL is like https://play.example.org or http://192.168.1.20:7420, not " + typed + ".");
    }
}
