package dev.warptable.server.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.server.support.ServerFixture;
import dev.warptable.server.support.Wire;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.Base64;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HttpTest extends ServerFixture {
    private String statusOfUpgrade(String host, String origin) throws IOException {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), server().httpPort())) {
            return Wire.upgrade(socket, "Host: " + host + "\r\nOrigin: " + origin + "\r\n")
                    .substring(9, 12);
        }
    }

    @Test
    void onlyTheServersOwnPageAndListedOriginsMayOpenAWebSocket() throws Exception {
        settings.allowedOrigins(Set.of("https://club.example"));
        assertThat(statusOfUpgrade("localhost:7420", "http://localhost:7420")).isEqualTo("101");
        assertThat(statusOfUpgrade("localhost:7420", "https://club.example")).isEqualTo("101");
        assertThat(statusOfUpgrade("localhost:7420", "http://localhost:3000")).isEqualTo("403");
        assertThat(statusOfUpgrade("localhost:7420", "null")).isEqualTo("403");
        assertThat(statusOfUpgrade("rebound.example:7420", "http://rebound.example:7420"))
                .isEqualTo("403");
        assertThat(get("/ws").statusCode()).isEqualTo(426);
    }

    @Test
    void filesComeWithTheirTypeAndAPolicyThatForbidsInlineCode() throws Exception {
        var response = get("/probe/module.js?v=1");
        assertThat(response.body()).startsWith("export");
        assertThat(response.headers().firstValue("Content-Type")).hasValue("text/javascript; charset=utf-8");
        assertThat(response.headers().firstValue("X-Content-Type-Options")).hasValue("nosniff");
        assertThat(response.headers().firstValue("Content-Security-Policy").orElseThrow())
                .contains("default-src 'none'", "script-src 'self' 'sha256-")
                .doesNotContain("unsafe");
    }

    @Test
    void aFileIsCompressedForThoseWhoAskAndNotSentAgainWhileItIsTheSame() throws Exception {
        var plain = get("/app.js");
        var packed = get("/app.js", "Accept-Encoding", "br, gzip");
        assertThat(packed.headers().firstValue("Content-Encoding")).hasValue("gzip");
        assertThat(packed.body().length()).isLessThan(plain.body().length());
        String tag = plain.headers().firstValue("ETag").orElseThrow();
        assertThat(get("/app.js", "If-None-Match", tag).statusCode()).isEqualTo(304);
        assertThat(get("/routes.js", "If-None-Match", tag).statusCode()).isEqualTo(200);
    }

    @Test
    void thePolicyAllowsThePagesImportMapAndEachLibraryInItIsServed() throws Exception {
        var page = get("/");
        String map = page.body().replaceFirst("(?s).*<script type=\"importmap\">(.*?)</script>.*", "$1");
        byte[] digest = MessageDigest.getInstance("SHA-256").digest(map.getBytes(StandardCharsets.UTF_8));
        assertThat(page.headers().firstValue("Content-Security-Policy").orElseThrow())
                .contains("'sha256-" + Base64.getEncoder().encodeToString(digest) + "'");
        for (String rulesets : List.of("/lib/preact.js", "/lib/hooks.js", "/lib/htm.js")) {
            assertThat(map).contains(rulesets);
            assertThat(get(rulesets).body()).contains("export");
        }
    }

    @Test
    void everyFileOfTheProtocolIsServedAndNothingElseOnTheClasspath() throws Exception {
        List<String> files = get("/proto/").body().lines().toList();
        assertThat(files).contains("warptable/v1/wire.proto", "warptable/table/v1/table.proto");
        for (String file : files) {
            assertThat(get("/proto/" + file).body()).contains("syntax = \"proto3\"");
        }
        for (String path : List.of(
                "/proto/warptable/store/v1/store.proto",
                "/proto/db/sqlite/V1__matches.sql",
                "/probe",
                "/probe/../probe/module.js",
                "/probe/%2e%2e/probe/module.js")) {
            assertThat(get(path).statusCode()).as(path).isEqualTo(404);
        }
    }

    @Test
    void metricsAreNotGivenThroughAProxyUnlessTheyArePublic() throws Exception {
        assertThat(get("/metrics").body()).contains("warptable_connections 1");
        assertThat(get("/metrics", "X-Forwarded-For", "192.0.2.1").statusCode()).isEqualTo(403);
        stop();
        settings.publicMetrics(true);
        assertThat(get("/metrics", "X-Forwarded-For", "192.0.2.1").statusCode()).isEqualTo(200);
    }

    @ParameterizedTest
    @CsvSource({"POST /healthz HTTP/1.1, 405", "HEAD /readyz HTTP/1.1, 200", "hello there you, 400"})
    void otherRequestsGetTheUsualStatus(String line, String status) throws Exception {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), server().httpPort())) {
            assertThat(Wire.exchange(socket, line + "\r\nHost: localhost\r\n\r\n"))
                    .startsWith("HTTP/1.1 " + status);
        }
    }
}
