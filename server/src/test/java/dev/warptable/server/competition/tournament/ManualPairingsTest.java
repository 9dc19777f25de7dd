package dev.warptable.server.competition.tournament;

import static dev.warptable.proto.RoundStatus.ROUND_STATUS_DRAFT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.proto.ChangeEntrant;
import dev.warptable.proto.Pairing;
import dev.warptable.proto.TournamentFormat;
import dev.warptable.sdk.RemoteTournament;
import dev.warptable.server.support.TournamentFixture;
import java.util.List;
import org.junit.jupiter.api.Test;

class ManualPairingsTest extends TournamentFixture {
    private static final String REPLACED = "Replaces a table that the organiser had set.";

    private RemoteTournament drafted(TournamentFormat format, String... names) {
        RemoteTournament event =
                create(plan().setFormat(format).setInPerson(true).setReviewPairings(true));
        add(event, names);
        get(event.start(false));
        return event;
    }

    private List<Pairing> draft(RemoteTournament event) {
        return awaitRound(event, 1, ROUND_STATUS_DRAFT);
    }

    /** Who sits at the tables that were set by hand, and in which slot of any bracket. */
    private List<String> byHand(RemoteTournament event) {
        return draft(event).stream()
                .filter(Pairing::getByHand)
                .map(table -> table.getA().getName() + "/" + table.getB().getName() + "/" + table.getBracketSlot())
                .toList();
    }

    private void drop(RemoteTournament event, int entrant) {
        get(event.changeEntrant(ChangeEntrant.newBuilder().setEntrant(entrant).setDropped(true)));
    }

    @Test
    void aSwissTableOutlastsLateEntriesAndOtherDropsButNotItsOwnPlayers() {
        RemoteTournament event =
                drafted(TournamentFormat.TOURNAMENT_FORMAT_SWISS, "Ann", "Bo", "Cy", "Di", "Ed", "Flo");
        List<Pairing> first = draft(event);
        int moved = first.get(0).getB().getEntrant();
        get(event.swap(1, moved, first.get(1).getA().getEntrant()));
        List<String> set = byHand(event);
        assertThat(set).hasSize(2);

        add(event, "Gus");
        assertThat(byHand(event)).isEqualTo(set);
        drop(event, first.get(2).getA().getEntrant());
        assertThat(byHand(event)).isEqualTo(set);
        assertThat(draft(event)).hasSize(3).noneMatch(table -> table.getNote().contains(REPLACED));

        drop(event, moved);
        assertThat(byHand(event)).containsExactly(set.get(0));
        assertThat(draft(event))
                .hasSize(3)
                .filteredOn(table -> table.getNote().contains(REPLACED))
                .hasSize(1);
        assertThat(log(event))
                .containsOnlyOnce("Round 1 is paired again, without 1 of the tables that the organiser had set.");
    }

    @Test
    void aChosenByeStaysOnlyWhileTheFieldIsOdd() {
        RemoteTournament event = drafted(TournamentFormat.TOURNAMENT_FORMAT_SWISS, "Ann", "Bo", "Cy");
        List<Pairing> first = draft(event);
        get(event.swap(1, first.get(0).getA().getEntrant(), first.get(1).getA().getEntrant()));
        List<String> set = byHand(event);
        add(event, "Di", "Ed");
        assertThat(byHand(event)).hasSize(2).isEqualTo(set);
        add(event, "Flo");
        assertThat(byHand(event)).containsExactly(set.get(0));
        assertThat(draft(event)).hasSize(3).allMatch(Pairing::hasB);
    }

    @Test
    void aBracketsTablesOutlastNewSettingsButNotNewSeeds() {
        RemoteTournament event = drafted(TournamentFormat.TOURNAMENT_FORMAT_ELIMINATION, "Ann", "Bo", "Cy", "Di");
        List<Pairing> first = draft(event);
        int top = first.get(0).getA().getEntrant();
        get(event.swap(1, top, first.get(1).getA().getEntrant()));
        List<String> set = byHand(event);
        get(event.revise(
                get(event.info()).getPlan().toBuilder().setRoundSeconds(3600).build()));
        assertThat(byHand(event)).hasSize(2).isEqualTo(set);
        drop(event, top);
        assertThat(draft(event)).hasSize(2).allMatch(table -> table.getNote().startsWith(REPLACED));
    }
}
