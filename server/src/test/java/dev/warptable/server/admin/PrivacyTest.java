package dev.warptable.server.admin;

import static dev.warptable.engine.Commands.CONCEDE;
import static dev.warptable.server.support.Requests.account;
import static dev.warptable.server.support.Requests.createMatch;
import static dev.warptable.server.support.Requests.describe;
import static dev.warptable.server.support.Requests.export;
import static dev.warptable.server.support.Requests.hello;
import static dev.warptable.server.support.Requests.join;
import static dev.warptable.server.support.Requests.save;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import dev.warptable.proto.ClientMessage;
import dev.warptable.proto.DeleteAccount;
import dev.warptable.proto.Document;
import dev.warptable.server.store.sqlite.DataFolder;
import dev.warptable.server.support.Client;
import dev.warptable.server.support.Requests;
import dev.warptable.server.support.ServerFixture;
import dev.warptable.server.support.SqliteOnly;
import dev.warptable.server.support.Wire;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.ResultSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Who can read the store, and what is left of a deleted player. */
class PrivacyTest extends ServerFixture {
    private static ClientMessage.Builder deleteAccount(String password) {
        return account(kind -> kind.setDeleteAccount(DeleteAccount.newBuilder().setPassword(password)));
    }

    private List<Path> databaseFiles() throws IOException {
        try (Stream<Path> files = Files.list(data)) {
            return files.filter(file -> file.getFileName().toString().startsWith(DataFolder.DATABASE_FILE))
                    .toList();
        }
    }

    @Test
    @SqliteOnly
    @DisabledOnOs(OS.WINDOWS)
    void theDatabaseIsItsOwnersAloneInAFolderThatOthersCanReadAndAfterAnUpgrade() throws Exception {
        Files.createDirectories(data);
        for (int start = 0; start < 2; start++) {
            begin();
            assertThat(databaseFiles())
                    .hasSize(3)
                    .allSatisfy(file -> assertThat(Files.getPosixFilePermissions(file))
                            .isEqualTo(PosixFilePermissions.fromString("rw-------")));
            stop();
            Files.setPosixFilePermissions(
                    data.resolve(DataFolder.DATABASE_FILE), PosixFilePermissions.fromString("rw-r--r--"));
        }
    }

    @Test
    @SqliteOnly
    void commitsAreFlushedFromTheDrivesCacheOnAMac() throws Exception {
        try (DataFolder folder = DataFolder.hold(data);
                Connection connection = folder.database().getConnection();
                ResultSet row = connection.createStatement().executeQuery("PRAGMA fullfsync")) {
            assertThat(row.getInt(1)).isOne();
        }
    }

    @Test
    @SqliteOnly
    void nothingOfDeletedAccountsStaysInTheFiles() throws Exception {
        int players = 20;
        List<Client> leaving = new ArrayList<>();
        Random sizes = new Random(1);
        for (int number = 0; number < players; number++) {
            String mark = (number % 2 == 0 ? "leaver" : "stayer") + number;
            Client client = greet(Wire.TCP, hello("", mark + " the Bold"));
            client.ask(Requests.register(mark, PASSWORD));
            client.match(createMatch());
            for (int version = 0; version < 2; version++) {
                Document army = Document.newBuilder()
                        .setName("army.ros")
                        .setContent(ByteString.copyFromUtf8((mark + "'s army").repeat(1 + sizes.nextInt(600))))
                        .build();
                assertThat(client.ask(save("Mine", army)).hasDocuments()).isTrue();
            }
            if (number % 2 == 0) {
                leaving.add(client);
            }
        }
        for (Client client : leaving) {
            client.send(deleteAccount(PASSWORD));
            client.awaitEnd();
        }
        Client.until(() -> sql("SELECT count(*) FROM player WHERE deleted = 2") == leaving.size());
        guest(Wire.TCP);

        Path copy = data.resolveSibling("copy");
        assertThat(new ProcessBuilder("cp", "-R", data.toString(), copy.toString())
                        .start()
                        .waitFor())
                .isZero();
        data = copy;
        StringBuilder stored = new StringBuilder();
        for (Path file : databaseFiles()) {
            stored.append(Files.readString(file, StandardCharsets.ISO_8859_1));
        }
        assertThat(Pattern.compile("leaver[^\\p{Cntrl}]{0,20}")
                        .matcher(stored)
                        .results()
                        .map(MatchResult::group)
                        .distinct())
                .isEmpty();
        assertThat(Pattern.compile("\\$2b\\$04\\$.{53}")
                        .matcher(stored)
                        .results()
                        .map(MatchResult::group)
                        .distinct())
                .hasSize(players - leaving.size());
    }

    @Test
    void aDeletedNameLeavesMatchesThatAreInMemory() throws Exception {
        Game finished = begin();
        finished.playOut();
        Client leaver = finished.seat(0);
        Client stayer = finished.seat(1);
        String live = leaver.match(createMatch()).getMatchId();
        stayer.match(join(live));
        finished.seat(2).match(join(live));
        assertThat(stayer.match(describe(finished.id())).getSeats(0).getPlayerName())
                .isEqualTo("TCP");

        leaver.send(deleteAccount(""));
        Client.until(() -> stayer.received.stream()
                .anyMatch(message -> message.getMatch().getMatchId().equals(live)
                        && message.getMatch().getSeats(0).getPlayerName().equals("Deleted player")));
        for (String id : List.of(finished.id(), live)) {
            Client.until(
                    () -> stayer.match(describe(id)).getSeats(0).getPlayerName().equals("Deleted player"));
        }
        stayer.play(live, CONCEDE);
        Client.until(() -> stayer.match(describe(live)).hasResult());
        assertThat(stayer.ask(export(live)).getLog().getMatch().getSeats(0).getPlayerName())
                .isEqualTo("Deleted player");
    }

    @Test
    @SqliteOnly
    void whatAnOlderVersionLeftInUnusedPagesIsGoneAfterTheNextStart() throws Exception {
        server();
        stop();
        sql("INSERT INTO upload VALUES (1, 0, '" + "a leaver. ".repeat(2000) + "')");
        sql("DELETE FROM upload");
        sql("UPDATE server SET residue = 1");
        Path file = data.resolve(DataFolder.DATABASE_FILE);
        assertThat(Files.readString(file, StandardCharsets.ISO_8859_1).contains("leaver"))
                .isTrue();
        server();
        stop();
        assertThat(Files.readString(file, StandardCharsets.ISO_8859_1).contains("leaver"))
                .isFalse();
    }
}
