package dev.warptable.server.net;

import com.google.protobuf.Descriptors.FileDescriptor;
import dev.warptable.proto.ClientMessage;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpResponseStatus;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The files on the classpath that the server gives out: the browser client, and the protocol's definition. */
final class Site {
    private static final String PROTO = "/proto/";
    // No segment starts with a dot, so no path leaves the folder.
    private static final Pattern FILE = Pattern.compile("(?:/[\\w-][\\w.-]*){1,8}\\.(\\w+)");
    private static final Map<String, String> TYPES = Map.of(
            "html", "text/html; charset=utf-8",
            "js", "text/javascript; charset=utf-8",
            "mjs", "text/javascript; charset=utf-8",
            "css", "text/css; charset=utf-8",
            "json", "application/json",
            "svg", "image/svg+xml",
            "png", "image/png",
            "ico", "image/x-icon",
            "woff2", "font/woff2",
            "txt", Page.TEXT);

    private static final String PREACT = "META-INF/resources/webjars/preact/10.26.9/";
    private static final Map<String, String> LIBRARIES = Map.of(
            "/lib/preact.js", PREACT + "dist/preact.module.js",
            "/lib/hooks.js", PREACT + "hooks/dist/hooks.module.js",
            "/lib/htm.js", "META-INF/resources/_static/htm/3.1.1/dist/htm.module.js");

    private final SortedSet<String> protos = new TreeSet<>();

    Site() {
        addWithImports(ClientMessage.getDescriptor().getFile());
    }

    private void addWithImports(FileDescriptor file) {
        protos.add(file.getName());
        file.getDependencies().forEach(this::addWithImports);
    }

    /** Reads a file, so it stays off the event loop. */
    FullHttpResponse get(String path) {
        if (path.equals(PROTO) || path.equals("/proto")) {
            return Page.text(HttpResponseStatus.OK, String.join("\n", protos));
        }
        if (path.startsWith(PROTO) && protos.contains(path.substring(PROTO.length()))) {
            return read(path.substring(PROTO.length()), Page.TEXT);
        }
        Matcher file = FILE.matcher(path.equals("/") ? "/index.html" : path);
        String type = file.matches() ? TYPES.get(file.group(1)) : null;
        return type == null ? notFound() : read(LIBRARIES.getOrDefault(path, "web" + file.group()), type);
    }

    private static FullHttpResponse read(String resource, String type) {
        try (InputStream in = Site.class.getResourceAsStream("/" + resource)) {
            return in == null ? notFound() : Page.of(HttpResponseStatus.OK, type, in.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static FullHttpResponse notFound() {
        return Page.text(HttpResponseStatus.NOT_FOUND, "Not found.");
    }
}
