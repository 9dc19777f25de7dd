package dev.warptable.server;

import com.google.protobuf.ByteString;
import dev.warptable.engine.Commands;
import dev.warptable.engine.Wager;
import dev.warptable.proto.ClientMessage;
import dev.warptable.proto.Command;
import dev.warptable.proto.CreateMatch;
import dev.warptable.proto.Document;
import dev.warptable.proto.Hello;
import dev.warptable.proto.Inquire;
import dev.warptable.proto.JoinMatch;
import dev.warptable.proto.ListMatches;
import dev.warptable.proto.MatchStatus;
import dev.warptable.proto.Ping;
import dev.warptable.proto.Play;
import dev.warptable.proto.UnwatchMatch;
import dev.warptable.proto.WatchMatch;
import java.util.List;

/** Short ways to write requests. */
final class Requests {
    static final Command REROLL = Commands.intervention("reroll", List.of());

    private Requests() {}

    static ClientMessage.Builder hello(String token, String name) {
        return ClientMessage.newBuilder()
                .setHello(Hello.newBuilder()
                        .setProtocolVersion(1)
                        .setToken(token)
                        .setName(name)
                        .setNarrate(true));
    }

    static ClientMessage.Builder ping() {
        return ClientMessage.newBuilder().setPing(Ping.getDefaultInstance());
    }

    static ClientMessage.Builder createMatch() {
        return createMatch(Document.getDefaultInstance());
    }

    static ClientMessage.Builder createMatch(Document document) {
        return ClientMessage.newBuilder()
                .setCreate(CreateMatch.newBuilder().setSetup(Wager.SETUP).setDocument(document));
    }

    static Document upload(String name, int bytes) {
        return Document.newBuilder()
                .setName(name)
                .setContent(ByteString.copyFrom(new byte[bytes]))
                .build();
    }

    static ClientMessage.Builder join(String match) {
        return ClientMessage.newBuilder().setJoin(JoinMatch.newBuilder().setMatchId(match));
    }

    static ClientMessage.Builder watch(String match, int after) {
        return ClientMessage.newBuilder()
                .setWatch(WatchMatch.newBuilder().setMatchId(match).setAfterSequence(after));
    }

    static ClientMessage.Builder unwatch(String match) {
        return ClientMessage.newBuilder().setUnwatch(UnwatchMatch.newBuilder().setMatchId(match));
    }

    static ClientMessage.Builder play(String match, Command command) {
        return ClientMessage.newBuilder()
                .setPlay(Play.newBuilder().setMatchId(match).setCommand(command));
    }

    static ClientMessage.Builder inquire(String match, String kind) {
        return ClientMessage.newBuilder()
                .setInquire(Inquire.newBuilder().setMatchId(match).setQuery(Commands.query(kind)));
    }

    static ClientMessage.Builder list(boolean mine, MatchStatus status, String pageToken) {
        return ClientMessage.newBuilder()
                .setList(
                        ListMatches.newBuilder().setMine(mine).setStatus(status).setPageToken(pageToken));
    }
}
