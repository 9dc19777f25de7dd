package dev.warptable.server.content;

import static dev.warptable.engine.Commands.CONCEDE;
import static dev.warptable.proto.RefusalCode.REFUSAL_CODE_LIMIT;
import static dev.warptable.server.support.Requests.createMatch;
import static dev.warptable.server.support.Requests.join;
import static dev.warptable.server.support.Requests.play;
import static dev.warptable.server.support.Requests.save;
import static dev.warptable.server.support.Requests.upload;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.proto.ClientMessage;
import dev.warptable.proto.Document;
import dev.warptable.proto.DocumentRequest;
import dev.warptable.server.limits.Limit;
import dev.warptable.server.support.Client;
import dev.warptable.server.support.ServerFixture;
import dev.warptable.server.support.Wire;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Nobody fills the store with what they bring, and what nothing uses is freed. */
class StorageQuotaTest extends ServerFixture {
    private static final int BYTES = 300_000;

    private int files;

    private Document army() {
        return upload("army.ros", BYTES + files++);
    }

    private ClientMessage.Builder createWithAPack() {
        var create = createMatch();
        create.getCreateBuilder().getSetupBuilder().addPacks(upload("pack.yaml", 250_000 + files++));
        return create;
    }

    @BeforeEach
    void allowThreeFilesEach() {
        limit(Limit.STORED_MEBIBYTES_PER_PLAYER, 1);
        rules.takesPacks = true;
    }

    @Test
    void uploadsCountUntilTheirMatchIsCalledOffAlsoAfterARestart() throws Exception {
        Client first = guest(Wire.TCP);
        String id = first.match(createMatch(army())).getMatchId();
        first.match(createMatch(army()));
        first.match(createMatch(army()));
        crash();
        Client host = again(first);
        assertThat(host.ask(createMatch(army())).getRefusal().getMessage()).contains("You may keep 1 MiB");
        assertThat(sql("SELECT count(*) FROM match_record")).isEqualTo(3);
        assertThat(host.ask(createMatch()).hasMatch())
                .as("with nothing to store")
                .isTrue();

        host.ask(play(id, CONCEDE));
        assertThat(host.ask(createMatch(army())).hasMatch()).isTrue();
    }

    @Test
    void newGuestsFromOneAddressShareItsRoom() throws Exception {
        limit(Limit.STORED_MEBIBYTES_PER_ADDRESS, 1);
        for (int count = 0; count < 3; count++) {
            guest(Wire.TCP).match(createMatch(army()));
        }
        assertThat(guest(Wire.TCP).ask(createMatch(army())).getRefusal().getMessage())
                .contains("from your address");
    }

    @Test
    void aCalledOffMatchFreesItsPacksUnlessAnotherHasThem() throws Exception {
        Client host = guest(Wire.TCP);
        var shared = createWithAPack();
        host.match(shared.clone());
        host.ask(play(host.match(shared).getMatchId(), CONCEDE));
        for (int count = 0; count < 10; count++) {
            host.ask(play(host.match(createWithAPack()).getMatchId(), CONCEDE));
        }
        assertThat(sql("SELECT count(*) FROM content")).isOne();
    }

    @Test
    void thePacksOfMatchesThatWerePlayedCountForADay() throws Exception {
        List<Client> seats = List.of(guest(Wire.TCP), guest(Wire.TCP), guest(Wire.TCP));
        for (int count = 0; count < 4; count++) {
            String id = seats.get(0).match(createWithAPack()).getMatchId();
            seats.get(1).match(join(id));
            seats.get(2).match(join(id));
            seats.get(0).play(id, CONCEDE);
            seats.get(1).play(id, CONCEDE);
        }
        assertThat(seats.get(0).refusalOf(createWithAPack())).isEqualTo(REFUSAL_CODE_LIMIT);
        sql("UPDATE holding SET lapses = lapses - " + Duration.ofDays(1).toMillis());
        assertThat(seats.get(0).ask(createWithAPack()).hasMatch()).isTrue();
    }

    @Test
    void pinnedContentIsSharedAmongItsPlayers() throws Exception {
        List<Client> seats = List.of(guest(Wire.TCP), guest(Wire.TCP), guest(Wire.TCP));
        List<Boolean> begun = new ArrayList<>();
        for (int count = 0; count < 3; count++) {
            rules.padding = 1_500_000 + count;
            String id = seats.get(0)
                    .match(createMatch(upload("army.ros", 1 + count)))
                    .getMatchId();
            seats.get(1).match(join(id));
            begun.add(seats.get(2).ask(join(id)).hasMatch());
        }
        assertThat(begun).containsExactly(true, true, false);
        assertThat(sql("SELECT count(*) FROM content")).isEqualTo(2);
    }

    @Test
    void savedDocumentsShareTheRoomAndAReplacedOrDeletedOneGivesItBack() throws Exception {
        Client owner = guest(Wire.TCP);
        owner.match(createMatch(army()));
        for (String name : List.of("One", "Two", "Two", "Two")) {
            assertThat(owner.ask(save(name, army())).hasDocuments()).isTrue();
        }
        assertThat(owner.refusalOf(save("Three", army()))).isEqualTo(REFUSAL_CODE_LIMIT);
        owner.ask(ClientMessage.newBuilder()
                .setDocuments(DocumentRequest.newBuilder().setDelete("One")));
        assertThat(owner.ask(save("Three", army())).hasDocuments()).isTrue();
    }
}
