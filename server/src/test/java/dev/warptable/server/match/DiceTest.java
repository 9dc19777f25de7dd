package dev.warptable.server.match;

import static dev.warptable.engine.Commands.CONCEDE;
import static dev.warptable.proto.MatchStatus.MATCH_STATUS_LIVE;
import static dev.warptable.proto.NoticeKind.NOTICE_KIND_REKEYED;
import static dev.warptable.proto.RefusalCode.REFUSAL_CODE_ILLEGAL;
import static dev.warptable.proto.RefusalCode.REFUSAL_CODE_LIMIT;
import static dev.warptable.proto.RefusalCode.REFUSAL_CODE_MATCH_OVER;
import static dev.warptable.proto.RefusalCode.REFUSAL_CODE_STALE;
import static dev.warptable.server.support.Requests.REROLL;
import static dev.warptable.server.support.Requests.addEntropy;
import static dev.warptable.server.support.Requests.createMatch;
import static dev.warptable.server.support.Requests.describe;
import static dev.warptable.server.support.Requests.export;
import static dev.warptable.server.support.Requests.join;
import static dev.warptable.server.support.Requests.list;
import static dev.warptable.server.support.Requests.play;
import static dev.warptable.server.support.Requests.watch;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.engine.dice.KeyedDice;
import dev.warptable.engine.dice.MatchDice;
import dev.warptable.engine.state.Audience;
import dev.warptable.proto.DiceKey;
import dev.warptable.proto.MatchInfo;
import dev.warptable.proto.MatchLog;
import dev.warptable.proto.SeatInfo;
import dev.warptable.sdk.check.RecordCheck;
import dev.warptable.sdk.check.Verdict;
import dev.warptable.server.support.Client;
import dev.warptable.server.support.ServerFixture;
import dev.warptable.server.support.Wire;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DiceTest extends ServerFixture {
    @BeforeEach
    void useRealSecrets() {
        settings.diceSecrets(KeyedDice::freshSecret);
    }

    private Verdict check(MatchLog log) {
        return RecordCheck.of(log, List.of(rules));
    }

    private static void concede(Game game) {
        game.seat(0).ask(play(game.id(), CONCEDE));
        game.seat(1).ask(play(game.id(), CONCEDE));
    }

    @Test
    void theCommitmentComesFirstAndNoSecretLeavesTheServerBeforeTheEnd() throws Exception {
        Game game = begin();
        DiceKey promised = game.seat(0).received.get(1).getMatch().getKeys(0);
        game.step();
        assertThat(game.seat(0).refusalOf(export(game.id()))).isEqualTo(REFUSAL_CODE_ILLEGAL);
        game.seat(0).ask(list(true, MATCH_STATUS_LIVE, ""));
        game.seat(0).ask(watch(game.id(), 0));
        String seen = game.seat(0).received.toString();
        concede(game);
        DiceKey revealed = game.seat(0).match(describe(game.id())).getKeys(0);
        assertThat(MatchDice.commitment(revealed.getSecret())).isEqualTo(promised.getCommitment());
        assertThat(MatchDice.commitment(revealed.getHiddenSecret()))
                .isEqualTo(promised.getHiddenCommitment())
                .isNotEqualTo(promised.getCommitment());
        assertThat(seen)
                .contains(promised.getCommitment())
                .doesNotContain(revealed.getSecret(), revealed.getHiddenSecret());
        assertThat(game.seat(2).refusalOf(play(game.id(), REROLL))).isEqualTo(REFUSAL_CODE_MATCH_OVER);
        assertThat(guest(Wire.TCP).match(createMatch()).getKeys(0).getCommitment())
                .isNotEqualTo(promised.getCommitment());
    }

    @Test
    void aMatchThatIsCalledOffRevealsItsSecretToo() throws Exception {
        Client host = guest(Wire.TCP);
        String id = host.match(createMatch()).getMatchId();
        host.ask(play(id, CONCEDE));
        assertThat(check(host.ask(export(id)).getLog()).valid()).isTrue();
    }

    @Test
    void everySeatsEntropyGoesIntoTheDiceUntilTheMatchBegins() throws Exception {
        Client north = guest(Wire.TCP);
        String id = north.match(createMatch()).getMatchId();
        assertThat(north.refusalOf(addEntropy(id, "x".repeat(65)))).isEqualTo(REFUSAL_CODE_LIMIT);
        north.ask(addEntropy(id, "north"));
        var join = join(id);
        join.getJoinBuilder().setEntropy("east");
        Game game = new Game(id, List.of(north, guest(Wire.TCP), guest(Wire.TCP)));
        game.seat(1).match(join);
        game.seat(2).match(join(id));
        assertThat(north.ask(addEntropy(id, "north")).hasDone()).isTrue();
        assertThat(north.refusalOf(addEntropy(id, "second thoughts"))).isEqualTo(REFUSAL_CODE_STALE);
        IntStream.range(0, 20).forEach(count -> north.play(id, REROLL));
        concede(game);
        MatchLog log = north.ask(export(id)).getLog();
        assertThat(log.getMatch().getSeatsList())
                .extracting(SeatInfo::getEntropy)
                .containsExactly("north", "east", "");
        assertThat(check(log)).isEqualTo(new Verdict(true, 0, 23, 0, true, ""));
        for (int seat = 0; seat < 3; seat++) {
            MatchLog.Builder changed = log.toBuilder();
            changed.getMatchBuilder().getSeatsBuilder(seat).setEntropy("other");
            assertThat(check(changed.build()).problem()).contains("but the secret gives");
        }
    }

    @Test
    void onlyAGameMasterGetsTheHiddenSecretAndTheWholeRecord() throws Exception {
        rules.confidants = Audience.seat(0);
        Game game = begin();
        game.seat(0).play(game.id(), REROLL);
        assertThat(game.step().getDicePosition())
                .as("hidden rolls do not move the open counter")
                .isZero();
        concede(game);
        MatchLog masters = game.seat(0).ask(export(game.id())).getLog();
        assertThat(check(masters)).isEqualTo(new Verdict(true, 0, 4, 0, true, ""));
        for (Client other : List.of(game.seat(1), administrator("root"))) {
            MatchLog theirs = other.ask(export(game.id())).getLog();
            assertThat(check(theirs)).isEqualTo(new Verdict(true, 0, 0, 0, false, ""));
            assertThat(theirs.getEntriesCount()).isEqualTo(masters.getEntriesCount() - 1);
            assertThat(other.received.toString())
                    .doesNotContain(masters.getMatch().getKeys(0).getHiddenSecret(), "audience: 1\n  ", "content:");
        }
    }

    @Test
    void aRestoredMatchGetsNewSecretsInTheOpenAndAClientThatWasAheadGetsASnapshot() throws Exception {
        Game game = begin();
        Client waiting = guest(Wire.TCP);
        MatchInfo open = waiting.match(createMatch());
        Path backup = backUp();
        game.step();
        String before = game.seat(0).match(describe(game.id())).getKeys(0).getCommitment();
        restore(backup);
        useRealSecrets();

        Client north = again(game.seat(0));
        var resume = watch(game.id(), 2);
        resume.getWatchBuilder().setCommitment(before);
        assertThat(north.match(resume).getKeysList())
                .extracting(DiceKey::getCommitment)
                .hasSize(2)
                .doesNotHaveDuplicates()
                .startsWith(before);
        assertThat(north.awaitSequence(2).getSnapshot()).isTrue();
        assertThat(again(waiting).match(describe(open.getMatchId())).getKeysList())
                .hasSize(1)
                .isNotEqualTo(open.getKeysList());
        IntStream.range(0, 20).forEach(count -> north.play(game.id(), REROLL));

        crash();
        Game resumed = new Game(game.id(), List.of(again(north), again(game.seat(1))));
        concede(resumed);
        MatchLog log = resumed.seat(0).ask(export(game.id())).getLog();
        assertThat(log.getEntries(1).getStep().getEvents(0).getNotice().getKind())
                .isEqualTo(NOTICE_KIND_REKEYED);
        assertThat(check(log)).isEqualTo(new Verdict(true, 0, 23, 1, true, ""));
    }
}
