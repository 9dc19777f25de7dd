package dev.warptable.server.competition.tournament;

import static dev.warptable.proto.GameOutcome.GAME_OUTCOME_A_WINS;
import static dev.warptable.proto.RoundStatus.ROUND_STATUS_PLAYING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.warptable.proto.ChangeEntrant;
import dev.warptable.proto.Enter;
import dev.warptable.proto.Placing;
import dev.warptable.sdk.RemoteMatch;
import dev.warptable.sdk.RemoteTournament;
import dev.warptable.sdk.WarptableClient;
import dev.warptable.server.support.Client;
import dev.warptable.server.support.ServerFixture;
import dev.warptable.server.support.TournamentFixture;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Whose ratings a rated tournament's games move, and who is told when they move none. */
class RatedTournamentTest extends TournamentFixture {
    private static String invitation(RemoteTournament entry) {
        return get(entry.info()).getYou().getInvitation();
    }

    private static void register(WarptableClient guest, String username) {
        get(guest.account().register(username, ServerFixture.PASSWORD));
    }

    private static void finish(RemoteTournament event) {
        get(event.setResult(1, 1, result(GAME_OUTCOME_A_WINS, 2, 1)));
    }

    private static void start(RemoteTournament event) {
        get(event.start(false));
        awaitRound(event, 1, ROUND_STATUS_PLAYING);
    }

    @Test
    void aGuestWhoRegistersAfterEnteringIsRated() {
        RemoteTournament event = create(plan().setInPerson(true).setRated(true));
        WarptableClient ann = guest("Ann");
        enter(ann, event.id());
        enter(account(), event.id());
        register(ann, "ann");
        start(event);
        finish(event);
        assertThat(rung(ann, false).getGames()).isOne();
        assertThat(get(event.entrants()).get(0).getUsername()).isEqualTo("ann");
    }

    @Test
    void anEntryOpenedWhileSignedOutKeepsItsAccount() {
        RemoteTournament event = create(plan().setRated(true));
        WarptableClient ann = account();
        WarptableClient bo = account();
        WarptableClient phone = guest("Phone");
        enter(phone, invitation(enter(ann, event.id())));
        enter(phone, event.id());
        enter(bo, event.id());
        start(event);
        RemoteMatch match = attend(phone);
        awaitBeginning(attend(bo));
        get(match.concede());
        assertThat(rung(ann, false).getRating()).isCloseTo(1337.69, within(0.01));
        assertThat(match.info().getFixture().getRated()).isTrue();
    }

    @Test
    void aLosingPlayerCannotUnrateTheGameByPassingTheEntryOnOrClaimingToBeABot() {
        RemoteTournament event = create(plan().setInPerson(true).setRated(true));
        WarptableClient ann = account();
        RemoteTournament entry = enter(ann, event.id());
        enter(account(), event.id());
        start(event);
        get(account()
                .tournaments()
                .get(invitation(entry))
                .enter(Enter.newBuilder().setBot(true).build()));
        finish(event);
        assertThat(rung(ann, false).getGames()).isOne();
    }

    @Test
    void bothPlayersAndTheOrganiserAreToldWhyAGameIsNotRatedUntilItIs() {
        RemoteTournament event = create(plan().setRated(true));
        WarptableClient cy = guest("Cy");
        WarptableClient bo = account();
        List<RemoteTournament> entries = List.of(enter(cy, event.id()), enter(bo, event.id()));
        start(event);
        String why = "Not rated: Cy has no account.";
        assertThat(entries)
                .allMatch(entry ->
                        get(entry.info()).getYourPairings(0).getUnrated().equals(why));
        assertThat(get(event.exportCsv("pairings")).getContent().toStringUtf8()).contains(why);
        assertThat(log(event)).contains("Round 1 starts. Not rated: table 1.");
        RemoteMatch match = attend(bo);
        assertThat(match.info().getFixture().getRated()).isFalse();

        register(cy, "cy");
        assertThat(get(event.pairings(1)).get(0).getUnrated()).isEmpty();
        Client.until(() -> match.info().getFixture().getRated());
        awaitBeginning(attend(cy));
        get(match.concede());
        assertThat(rung(cy, false).getGames()).isOne();
    }

    @Test
    void registeringOnceTheMatchHasBegunDoesNotRateIt() {
        RemoteTournament event = create(plan().setRated(true));
        WarptableClient di = guest("Di");
        WarptableClient bo = account();
        enter(di, event.id());
        enter(bo, event.id());
        start(event);
        RemoteMatch match = attend(bo);
        awaitBeginning(attend(di));
        register(di, "di");
        get(match.concede());
        assertThat(rung(bo, false).getGames()).isZero();
        assertThat(get(event.pairings(1)).get(0).getUnrated()).isNotEmpty();
    }

    @Test
    void anEntryOutlivesTheGuestWhoPlaysItButNotItsAccount() throws IOException {
        RemoteTournament event = create(plan().setRated(true));
        WarptableClient ann = account();
        RemoteTournament entry = enter(ann, event.id());
        String link = invitation(entry);
        WarptableClient phone = guest("Phone");
        enter(phone, link);
        enter(guest("Bo"), event.id());
        start(event);
        attend(phone);
        delete(phone);
        get(event.whenOver());
        assertThat(get(entry.info()).hasYou()).isTrue();
        assertThat(get(event.standings())).map(Placing::getWins).containsExactly(1, 0);

        enter(guest("Tablet"), link);
        delete(ann);
        Client.until(() -> get(event.entrants()).stream()
                .allMatch(entrant -> entrant.getUsername().isEmpty()));
        assertThat(get(event.standings()).get(1).getDetails().getName()).isEqualTo("Former player 1");
    }

    @Test
    void anAccountTakesItsEntryBackButANewInvitationMayBeForASubstitute() {
        RemoteTournament event = create(plan().setRated(true));
        WarptableClient ann = account();
        RemoteTournament entry = enter(ann, event.id());
        String username = get(entry.info()).getYou().getUsername();
        RemoteTournament phone = guest("Phone").tournaments().get(invitation(entry));
        get(phone.enter(Enter.getDefaultInstance()));
        assertThat(get(entry.info()).getEnteredElsewhere()).isEqualTo(username);
        assertThat(get(entry.enter(Enter.getDefaultInstance())))
                .matches(info -> info.hasYou() && info.getEntrants() == 1);

        get(event.changeEntrant(ChangeEntrant.newBuilder().setEntrant(1).setNewInvitation(true)));
        assertThat(get(enter(guest("Substitute"), invitation(entry)).info())
                        .getYou()
                        .getUsername())
                .isEmpty();
    }
}
