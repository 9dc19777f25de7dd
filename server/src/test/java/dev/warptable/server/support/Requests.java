package dev.warptable.server.support;

import com.google.protobuf.ByteString;
import dev.warptable.engine.Commands;
import dev.warptable.engine.Wager;
import dev.warptable.proto.AccountRequest;
import dev.warptable.proto.AddEntropy;
import dev.warptable.proto.ChangePassword;
import dev.warptable.proto.ClientMessage;
import dev.warptable.proto.Command;
import dev.warptable.proto.CreateMatch;
import dev.warptable.proto.CreateToken;
import dev.warptable.proto.DescribeMatch;
import dev.warptable.proto.Document;
import dev.warptable.proto.DocumentRequest;
import dev.warptable.proto.ExportMatch;
import dev.warptable.proto.Hello;
import dev.warptable.proto.Inquire;
import dev.warptable.proto.IssueReset;
import dev.warptable.proto.JoinMatch;
import dev.warptable.proto.Judge;
import dev.warptable.proto.ListMatches;
import dev.warptable.proto.MatchStatus;
import dev.warptable.proto.Pause;
import dev.warptable.proto.Ping;
import dev.warptable.proto.Play;
import dev.warptable.proto.Register;
import dev.warptable.proto.RevokeToken;
import dev.warptable.proto.Role;
import dev.warptable.proto.SaveDocument;
import dev.warptable.proto.SeatBot;
import dev.warptable.proto.SetRoles;
import dev.warptable.proto.Terms;
import dev.warptable.proto.TimeControl;
import dev.warptable.proto.UnwatchMatch;
import dev.warptable.proto.WatchMatch;
import java.util.List;
import java.util.function.UnaryOperator;

/** Short ways to write requests. */
public final class Requests {
    public static final Command REROLL = Commands.intervention("reroll", List.of());

    private Requests() {}

    public static ClientMessage.Builder hello(String token, String name) {
        return ClientMessage.newBuilder()
                .setHello(Hello.newBuilder()
                        .setProtocolVersion(1)
                        .setToken(token)
                        .setName(name)
                        .setNarrate(true));
    }

    public static ClientMessage.Builder ping() {
        return ClientMessage.newBuilder().setPing(Ping.getDefaultInstance());
    }

    public static ClientMessage.Builder createMatch() {
        return createMatch(Document.getDefaultInstance());
    }

    public static ClientMessage.Builder createMatch(Document document) {
        return ClientMessage.newBuilder()
                .setCreate(CreateMatch.newBuilder().setSetup(Wager.SETUP).setDocument(document));
    }

    public static Document upload(String name, int bytes) {
        return Document.newBuilder()
                .setName(name)
                .setContent(ByteString.copyFrom(new byte[bytes]))
                .build();
    }

    public static ClientMessage.Builder join(String match) {
        return ClientMessage.newBuilder().setJoin(JoinMatch.newBuilder().setMatchId(match));
    }

    public static ClientMessage.Builder watch(String match, int after) {
        return ClientMessage.newBuilder()
                .setWatch(WatchMatch.newBuilder().setMatchId(match).setAfterSequence(after));
    }

    public static ClientMessage.Builder unwatch(String match) {
        return ClientMessage.newBuilder().setUnwatch(UnwatchMatch.newBuilder().setMatchId(match));
    }

    public static ClientMessage.Builder play(String match, Command command) {
        return ClientMessage.newBuilder()
                .setPlay(Play.newBuilder().setMatchId(match).setCommand(command));
    }

    public static ClientMessage.Builder inquire(String match, String kind) {
        return ClientMessage.newBuilder()
                .setInquire(Inquire.newBuilder().setMatchId(match).setQuery(Commands.query(kind)));
    }

    public static ClientMessage.Builder list(boolean mine, MatchStatus status, String pageToken) {
        return ClientMessage.newBuilder()
                .setList(
                        ListMatches.newBuilder().setMine(mine).setStatus(status).setPageToken(pageToken));
    }

    public static ClientMessage.Builder createMatch(Terms.Builder terms) {
        ClientMessage.Builder create = createMatch();
        create.getCreateBuilder().setTerms(terms);
        return create;
    }

    public static Terms.Builder timed(int bank, int grace, int reaction, int absence) {
        return Terms.newBuilder()
                .setTime(TimeControl.newBuilder()
                        .setBankSeconds(bank)
                        .setGraceSeconds(grace)
                        .setReactionSeconds(reaction)
                        .setAbsenceSeconds(absence));
    }

    public static ClientMessage.Builder signIn(String link, String username, String password) {
        ClientMessage.Builder hello = hello("", "");
        hello.getHelloBuilder().setLink(link).setUsername(username).setPassword(password);
        return hello;
    }

    public static ClientMessage.Builder account(UnaryOperator<AccountRequest.Builder> kind) {
        return ClientMessage.newBuilder().setAccount(kind.apply(AccountRequest.newBuilder()));
    }

    public static ClientMessage.Builder register(String username, String password) {
        return account(kind ->
                kind.setRegister(Register.newBuilder().setUsername(username).setPassword(password)));
    }

    public static ClientMessage.Builder changePassword(String old, String replacement) {
        return account(kind -> kind.setChangePassword(
                ChangePassword.newBuilder().setOldPassword(old).setNewPassword(replacement)));
    }

    public static ClientMessage.Builder createToken() {
        return account(kind -> kind.setCreateToken(CreateToken.newBuilder().setLabel("bot")));
    }

    public static ClientMessage.Builder revokeToken(String id) {
        return account(kind -> kind.setRevokeToken(RevokeToken.newBuilder().setTokenId(id)));
    }

    public static ClientMessage.Builder setRoles(String username, Role... roles) {
        return account(kind ->
                kind.setSetRoles(SetRoles.newBuilder().setUsername(username).addAllRoles(List.of(roles))));
    }

    public static ClientMessage.Builder issueReset(String username) {
        return account(kind -> kind.setIssueReset(IssueReset.newBuilder().setUsername(username)));
    }

    public static ClientMessage.Builder describe(String match) {
        return ClientMessage.newBuilder().setDescribe(DescribeMatch.newBuilder().setMatchId(match));
    }

    public static ClientMessage.Builder addEntropy(String match, String entropy) {
        return ClientMessage.newBuilder()
                .setAddEntropy(AddEntropy.newBuilder().setMatchId(match).setEntropy(entropy));
    }

    public static ClientMessage.Builder pause(String match, int seconds) {
        return ClientMessage.newBuilder()
                .setPause(Pause.newBuilder().setMatchId(match).setSeconds(seconds));
    }

    public static ClientMessage.Builder judge(String match, UnaryOperator<Judge.Builder> kind) {
        return ClientMessage.newBuilder().setJudge(kind.apply(Judge.newBuilder().setMatchId(match)));
    }

    public static ClientMessage.Builder export(String match) {
        return ClientMessage.newBuilder().setExport(ExportMatch.newBuilder().setMatchId(match));
    }

    public static ClientMessage.Builder seatBot(String match, String bot) {
        return ClientMessage.newBuilder()
                .setSeatBot(SeatBot.newBuilder().setMatchId(match).setBot(bot));
    }

    public static ClientMessage.Builder save(String name, Document document) {
        return ClientMessage.newBuilder()
                .setDocuments(DocumentRequest.newBuilder()
                        .setSave(SaveDocument.newBuilder()
                                .setRuleset(Wager.SETUP.getRuleset())
                                .setName(name)
                                .setDocument(document)));
    }
}
