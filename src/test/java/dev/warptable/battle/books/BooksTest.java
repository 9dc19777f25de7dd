package dev.warptable.battle.books;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.warptable.battle.BattleRuleset;
import dev.warptable.battle.Scene;
import dev.warptable.battle.pack.Books;
import dev.warptable.battle.pack.CoreRules;
import dev.warptable.battle.pack.Pack;
import dev.warptable.battle.pack.Power;
import dev.warptable.battle.rules.entry.RuleEntry;
import dev.warptable.content.Names;
import dev.warptable.proto.Document;
import dev.warptable.proto.Setup;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The bundled packs, which are not checked as they load. */
class BooksTest {
    private static Stream<Pack> books() {
        return Books.ALL.stream().map(Books.Book::pack);
    }

    @Test
    void theyPassTheChecksOfAnyPack() {
        assertThatCode(() -> Pack.EMPTY.plus(Scene.PACK)).doesNotThrowAnyException();
    }

    @Test
    void noTwoEntriesAnswerToOneName() {
        var rules = Stream.concat(
                CoreRules.SECTIONS.stream().flatMap(section -> section.rules().stream()),
                books().flatMap(book -> book.rules().stream()));
        assertThat(rules.flatMap(rule -> rule.keys().distinct())).doesNotHaveDuplicates();
        assertThat(books().flatMap(book -> book.powers().stream()).map(power -> Names.key(power.name())))
                .doesNotHaveDuplicates();
    }

    @Test
    void theyLeaveRoomForAClubsOwn() {
        assertThat(List.of(Scene.PACK.rules().size(), Scene.PACK.powers().size()))
                .allMatch(size -> size <= Pack.MAX_RULES - Pack.MAX_ENTRIES);
    }

    @Test
    void aMatchPinsOnlyWhatItsArmiesName() {
        var ruleset = new BattleRuleset();
        var pinned = ruleset.pin(
                Setup.newBuilder().setScenario("duel").build(),
                List.of(Document.getDefaultInstance(), Document.getDefaultInstance()));
        var pack = ruleset.load(pinned).lineup().content().pack();

        assertThat(pack.powers())
                .extracting(Power::name)
                .contains("Tranquillity")
                .doesNotContain("Stoneform");
        assertThat(pack.rules()).extracting(RuleEntry::name).doesNotContain("Fury of the Legion");
    }
}
