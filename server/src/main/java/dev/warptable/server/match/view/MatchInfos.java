package dev.warptable.server.match.view;

import dev.warptable.engine.state.Audience;
import dev.warptable.proto.MatchInfo;
import dev.warptable.proto.SeatInfo;
import dev.warptable.proto.ServerMessage;
import dev.warptable.server.match.record.Access;
import dev.warptable.server.match.record.DiceKeys;
import dev.warptable.server.match.record.Seats;
import dev.warptable.server.request.Outgoing;
import dev.warptable.server.store.id.Ids;
import dev.warptable.server.store.records.MatchRecord;
import dev.warptable.server.store.records.SeatRecord;

/** Builds the {@link MatchInfo} that a player is shown of a match's record. */
public final class MatchInfos {
    private MatchInfos() {}

    public static MatchInfo of(MatchRecord record, long player) {
        int viewer = Seats.of(record, player);
        MatchInfo.Builder info = MatchInfo.newBuilder()
                .setMatchId(Ids.text(record.getId()))
                .setSetup(record.getSetup())
                .addAllLuck(record.getLuckList())
                .setStatus(record.getStatus());
        record.getKeysList().forEach(key -> info.addKeys(DiceKeys.shown(key, record, viewer)));
        if (record.hasTerms()) {
            info.setTerms(record.getTerms());
        }
        if (record.getTerms().getByInvitation() && Access.isParty(record, player)) {
            info.setInvitation(Access.invitation(record));
        }
        for (SeatRecord seat : record.getSeatsList()) {
            info.addSeats(SeatInfo.newBuilder()
                    .setRole(seat.getRole())
                    .setPlayerId(seat.getPlayer() == Ids.NONE ? "" : Ids.text(seat.getPlayer()))
                    .setPlayerName(seat.getPlayerName())
                    .setUsername(seat.getUsername())
                    .setEntropy(seat.getEntropy())
                    .setAwaited(seat.getAwaited())
                    .setBot(seat.getBot())
                    .setDelegate(seat.getDelegate())
                    .setBrought(seat.getBrought()));
        }
        if (viewer != Audience.SPECTATOR) {
            info.setYourSeat(viewer);
        }
        if (record.hasFixture()) {
            info.setFixture(record.getFixture())
                    .setYoursToJudge(
                            player != Ids.NONE && record.getOrganiser() == player && viewer == Audience.SPECTATOR);
        }
        if (record.hasResult()) {
            info.setResult(record.getResult());
        }
        return info.build();
    }

    public static Outgoing message(MatchRecord record, long player) {
        return Outgoing.of(ServerMessage.newBuilder().setMatch(of(record, player)));
    }
}
