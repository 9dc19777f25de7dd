package dev.warptable.server.request;

import static dev.warptable.engine.Commands.CONCEDE;
import static dev.warptable.proto.RefusalCode.REFUSAL_CODE_MALFORMED;
import static dev.warptable.server.support.Requests.REROLL;
import static dev.warptable.server.support.Requests.account;
import static dev.warptable.server.support.Requests.createMatch;
import static dev.warptable.server.support.Requests.createToken;
import static dev.warptable.server.support.Requests.join;
import static dev.warptable.server.support.Requests.judge;
import static dev.warptable.server.support.Requests.pause;
import static dev.warptable.server.support.Requests.play;
import static dev.warptable.server.support.Requests.timed;
import static dev.warptable.server.support.Requests.upload;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.proto.ChatRequest;
import dev.warptable.proto.ClientMessage;
import dev.warptable.proto.CreateToken;
import dev.warptable.proto.Refusal;
import dev.warptable.server.support.Client;
import dev.warptable.server.support.ServerFixture;
import dev.warptable.server.support.Wire;
import org.junit.jupiter.api.Test;

/** A used id is for a retry, and for nothing else. */
class RequestIdTest extends ServerFixture {
    private static void assertRefusedUnderTheIdOf(
            ClientMessage.Builder first, Client client, ClientMessage.Builder other) {
        Refusal refusal = client.ask(other.setRequestId(first.getRequestId())).getRefusal();
        assertThat(refusal.getCode()).isEqualTo(REFUSAL_CODE_MALFORMED);
        assertThat(refusal.getMessage()).contains("already used for a different request");
    }

    @Test
    void anotherCommandOrAPauseUnderACommandsIdIsRefusedAlsoAfterACrash() throws Exception {
        Game game = begin(createMatch(timed(600, 5, 600, 0)));
        var reroll = play(game.id(), REROLL);
        game.seat(0).ask(reroll);
        assertRefusedUnderTheIdOf(reroll, game.seat(0), play(game.id(), CONCEDE));
        crash();
        Client north = again(game.seat(0));
        assertRefusedUnderTheIdOf(reroll, north, pause(game.id(), 60));
        assertThat(north.ask(reroll).hasDone()).isTrue();
    }

    @Test
    void anotherMatchIsNotAnsweredWithTheFirst() throws Exception {
        Client host = guest(Wire.JSON);
        var create = createMatch();
        String id = host.match(create).getMatchId();
        assertRefusedUnderTheIdOf(create, host, createMatch(timed(600, 5, 600, 0)));
        assertThat(greet(Wire.TCP, host.token()).match(create).getMatchId()).isEqualTo(id);
    }

    @Test
    void aJoinWithAnotherArmyAndAMoveUnderACallingOffAreRefused() throws Exception {
        String id = guest(Wire.TCP).match(createMatch()).getMatchId();
        Client joiner = guest(Wire.TCP);
        var join = join(id);
        joiner.match(join);
        var other = join(id);
        other.getJoinBuilder().setDocument(upload("other.ros", 10));
        assertRefusedUnderTheIdOf(join, joiner, other);

        var callOff = play(id, CONCEDE);
        joiner.ask(callOff);
        assertRefusedUnderTheIdOf(callOff, joiner, play(id, REROLL));
        assertThat(joiner.ask(callOff).hasDone()).isTrue();
    }

    @Test
    void anotherRulingIsRefused() throws Exception {
        Game game = begin(createMatch(timed(600, 5, 600, 0)));
        Client judge = administrator("root");
        var pause = judge(game.id(), ruling -> ruling.setPauseSeconds(60));
        judge.ask(pause);
        assertRefusedUnderTheIdOf(pause, judge, judge(game.id(), ruling -> ruling.setForfeitSeat(1)));
        assertThat(judge.ask(pause).hasDone()).isTrue();
    }

    @Test
    void anotherLineOfChatIsNotDroppedInSilence() throws Exception {
        Game game = begin();
        var hello = say(game.id(), "Good luck");
        game.seat(0).ask(hello);
        assertRefusedUnderTheIdOf(hello, game.seat(0), say(game.id(), "Well played"));
        assertThat(game.seat(0).ask(hello).hasDone()).isTrue();
    }

    @Test
    void anotherApiTokenDoesNotRevokeTheFirst() throws Exception {
        Client owner = registered("ada");
        var first = createToken();
        String secret = owner.ask(first).getAccount().getSecret();
        assertRefusedUnderTheIdOf(
                first,
                owner,
                account(kind -> kind.setCreateToken(CreateToken.newBuilder().setLabel("another"))));
        assertThat(greet(Wire.TCP, secret).welcome.getUsername()).isEqualTo("ada");
    }

    private static ClientMessage.Builder say(String match, String text) {
        return ClientMessage.newBuilder()
                .setChat(ChatRequest.newBuilder().setMatchId(match).setSay(text));
    }
}
