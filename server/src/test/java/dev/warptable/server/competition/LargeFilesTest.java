package dev.warptable.server.competition;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import dev.warptable.proto.AcceptChallenge;
import dev.warptable.proto.AddEntrants;
import dev.warptable.proto.Document;
import dev.warptable.proto.SeatInfo;
import dev.warptable.proto.Seek;
import dev.warptable.sdk.RemoteTournament;
import dev.warptable.sdk.WarptableClient;
import dev.warptable.server.support.TournamentFixture;
import org.junit.jupiter.api.Test;

/** A list builder's roster is several times the size of a usual message. */
class LargeFilesTest extends TournamentFixture {
    private static final String PADDING = "# A comment\n".repeat(8_000);
    private static final Document ARMY = file("army.yaml", """
            name: Patrol
            units:
              - name: Squad
                points: 10
                models:
                  - name: Trooper
                    profile: {M: 7, WS: 4, BS: 4, S: 4, T: 4, W: 1, I: 4, A: 1, LD: 7, CL: 7, WP: 7, IN: 7}
            """ + PADDING);
    private static final Seek SEEK =
            Seek.newBuilder().setSetup(DUEL).setDocument(ARMY).build();

    private static Document file(String name, String text) {
        return Document.newBuilder()
                .setName(name)
                .setContent(ByteString.copyFromUtf8(text))
                .build();
    }

    @Test
    void aTournamentTakesALargePackPlayerListAndArmyButNoOtherLargeRequest() {
        RemoteTournament event =
                create(plan().setSetup(DUEL.toBuilder().addPacks(file("pack.yaml", "powers: []\n" + PADDING))));
        ByteString players = ByteString.copyFromUtf8("Name,Remarks\nAnn," + "x".repeat(70_000));
        assertThat(get(event.addEntrants(AddEntrants.newBuilder().setCsv(players)))
                        .getEntrantsList())
                .hasSize(1);
        assertThat(get(enter(guest("Bo"), event.id()).submitList(ARMY)).getYou().getListTitle())
                .contains("Patrol");
        assertRefused(event.announce(PADDING), "Only a request that brings a file");
    }

    @Test
    void theQueueTakesLargeArmies() {
        var waiting = guest("Ann").matchmaking().queue(SEEK);
        assertThat(get(guest("Bo").matchmaking().queue(SEEK)).id())
                .isEqualTo(get(waiting).id());
    }

    @Test
    void aChallengeAndItsAnswerTakeLargeArmies() {
        WarptableClient challenged = account("cy");
        var waiting = guest("Ann")
                .matchmaking()
                .challenge(SEEK.toBuilder().setOpponent("cy").build());
        String id = get(challenged.matchmaking().follow(agenda -> agenda.getChallengesCount() == 0))
                .getChallenges(0)
                .getChallengeId();
        get(challenged
                .matchmaking()
                .accept(AcceptChallenge.newBuilder()
                        .setChallengeId(id)
                        .setDocument(ARMY)
                        .build()));
        assertThat(get(waiting).info().getSeatsList())
                .map(SeatInfo::getBrought)
                .hasSize(2)
                .allMatch(army -> army.contains("Patrol"));
    }
}
