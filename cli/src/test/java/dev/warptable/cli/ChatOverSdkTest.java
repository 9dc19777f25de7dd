package dev.warptable.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.warptable.cli.option.Transport;
import dev.warptable.cli.support.RestartableServer;
import dev.warptable.proto.Document;
import dev.warptable.proto.Setup;
import dev.warptable.sdk.ClientSettings;
import dev.warptable.sdk.MatchChat;
import dev.warptable.sdk.WarptableClient;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class ChatOverSdkTest {
    @Test
    void aListenerHearsEachLineOnceAcrossARestart(@TempDir Path data) throws Exception {
        try (RestartableServer server = new RestartableServer(data);
                WarptableClient client = WarptableClient.connect(ClientSettings.of(server.url(Transport.WS)))
                        .join()) {
            String match = client.create(Setup.newBuilder().setRuleset("battle").build(), Document.getDefaultInstance())
                    .join()
                    .invitation();
            List<String> heard = new CopyOnWriteArrayList<>();
            MatchChat chat =
                    client.chat(match, line -> heard.add(line.getText())).join();
            chat.say("Before").join();
            await().until(() -> heard.contains("Before"));
            server.restart(data);
            chat.say("After").join();
            await().until(() -> heard.contains("After"));
            assertThat(heard).containsExactly("Before", "After");
        }
    }
}
