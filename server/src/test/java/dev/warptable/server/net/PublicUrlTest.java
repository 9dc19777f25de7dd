package dev.warptable.server.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.warptable.server.support.ServerFixture;
import dev.warptable.server.support.Wire;
import java.net.InetAddress;
import java.net.Socket;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PublicUrlTest extends ServerFixture {
    @Test
    void clientsAreToldThePublicUrlAndItsPageMayConnectThroughATunnel() throws Exception {
        settings.publicUrl("https://Play.Example:443/");
        assertThat(guest(Wire.JSON).welcome.getPublicUrl()).isEqualTo("https://play.example");
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), server().httpPort())) {
            assertThat(Wire.upgrade(socket, "Host: play.example\r\nOrigin: https://play.example\r\n"))
                    .startsWith("HTTP/1.1 101");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "http://192.168.1.20:7420/, http://192.168.1.20:7420",
        "' HTTP://Den.local:80 ', http://den.local",
        "https://[fd00::1]:80, https://[fd00::1]:80"
    })
    void aUrlIsWrittenAsABrowserWritesItsOrigin(String typed, String origin) {
        assertThat(PublicUrl.origin(typed)).isEqualTo(origin);
    }

    @ParameterizedTest
    @CsvSource({
        "192.168.1.20:7420, is like",
        "play.example, is like",
        "ws://play.example/ws, is like",
        "http://play.example:99999, is like",
        "https://play.example/games, at the root",
        "https://me@play.example, at the root",
        "http://0.0.0.0:7420, Nobody can open"
    })
    void aUrlThatNoFriendCouldUseIsRefusedWithTheCause(String typed, String cause) {
        assertThatThrownBy(() -> PublicUrl.origin(typed)).hasMessageContaining(cause);
    }
}
