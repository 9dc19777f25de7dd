package dev.warptable.server.net.http;

import com.google.protobuf.ByteString;
import com.google.protobuf.Descriptors.FileDescriptor;
import dev.warptable.proto.ClientMessage;
import dev.warptable.server.store.id.Sha256;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpResponseStatus;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HexFormat;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;

/** The files on the classpath that the server gives out: the browser client, and the protocol's definition. */
public final class StaticFiles {
    private static final String PROTO = "/proto/";
    private static final int TAG_BYTES = 12;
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
            "txt", HttpPage.TEXT);

    private static final String PREACT = "META-INF/resources/webjars/preact/10.26.9/";
    private static final Map<String, String> LIBRARIES = Map.of(
            "/lib/preact.js",
            PREACT + "dist/preact.module.js",
            "/lib/hooks.js",
            PREACT + "hooks/dist/hooks.module.js",
            "/lib/htm.js",
            "META-INF/resources/_static/htm/3.1.1/dist/htm.module.js",
            "/lib/sha256.js",
            "META-INF/resources/webjars/js-sha256/0.11.1/build/sha256.min.js");

    private final SortedSet<String> protos = new TreeSet<>();

    public StaticFiles() {
        addWithImports(ClientMessage.getDescriptor().getFile());
    }

    private void addWithImports(FileDescriptor file) {
        protos.add(file.getName());
        file.getDependencies().forEach(this::addWithImports);
    }

    /** Reads a file, so it stays off the event loop. */
    FullHttpResponse get(String path, HttpHeaders asked) {
        if (path.equals(PROTO) || path.equals("/proto")) {
            return HttpPage.text(HttpResponseStatus.OK, String.join("\n", protos));
        }
        if (path.startsWith(PROTO) && protos.contains(path.substring(PROTO.length()))) {
            return read(path.substring(PROTO.length()), HttpPage.TEXT, asked);
        }
        Matcher file = FILE.matcher(path.equals("/") ? "/index.html" : path);
        String type = file.matches() ? TYPES.get(file.group(1)) : null;
        return type == null ? notFound() : read(LIBRARIES.getOrDefault(path, "web" + file.group()), type, asked);
    }

    private static FullHttpResponse read(String resource, String type, HttpHeaders asked) {
        try (InputStream in = StaticFiles.class.getResourceAsStream("/" + resource)) {
            return in == null ? notFound() : file(in.readAllBytes(), type, asked);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A browser asks each time, so that an upgrade shows at once, but is not sent what it already has. */
    private static FullHttpResponse file(byte[] content, String type, HttpHeaders asked) throws IOException {
        String tag = "W/\""
                + HexFormat.of()
                        .formatHex(Sha256.of(ByteString.copyFrom(content)).toByteArray(), 0, TAG_BYTES) + "\"";
        FullHttpResponse response;
        if (asked.containsValue(HttpHeaderNames.IF_NONE_MATCH, tag, false)) {
            response = HttpPage.of(HttpResponseStatus.NOT_MODIFIED, type, new byte[0]);
            response.headers().remove(HttpHeaderNames.CONTENT_LENGTH);
        } else if (!type.startsWith("font/") && asked.containsValue(HttpHeaderNames.ACCEPT_ENCODING, "gzip", true)) {
            response = HttpPage.of(HttpResponseStatus.OK, type, gzip(content));
            response.headers().set(HttpHeaderNames.CONTENT_ENCODING, "gzip");
        } else {
            response = HttpPage.of(HttpResponseStatus.OK, type, content);
        }
        response.headers().set(HttpHeaderNames.ETAG, tag).set(HttpHeaderNames.VARY, HttpHeaderNames.ACCEPT_ENCODING);
        return response;
    }

    private static byte[] gzip(byte[] content) throws IOException {
        var packed = new ByteArrayOutputStream();
        try (var out = new GZIPOutputStream(packed)) {
            out.write(content);
        }
        return packed.toByteArray();
    }

    private static FullHttpResponse notFound() {
        return HttpPage.text(HttpResponseStatus.NOT_FOUND, "Not found.");
    }
}
