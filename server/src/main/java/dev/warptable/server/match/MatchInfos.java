package dev.warptable.server.match;

import dev.warptable.engine.state.Audience;
import dev.warptable.proto.MatchInfo;
import dev.warptable.proto.SeatInfo;
import dev.warptable.proto.ServerMessage;
import dev.warptable.server.store.Ids;
import dev.warptable.server.store.records.MatchRecord;
import dev.warptable.server.store.records.SeatRecord;

/** What a match's record shows to a player. */
public final class MatchInfos {
    private MatchInfos() {}

    /** The player's seat, or {@link Audience#SPECTATOR}. */
    public static int viewer(MatchRecord record, long player) {
        for (int seat = 0; seat < record.getSeatsCount(); seat++) {
            if (record.getSeats(seat).getPlayer() == player) {
                return seat;
            }
        }
        return Audience.SPECTATOR;
    }

    public static MatchInfo of(MatchRecord record, long player) {
        int viewer = viewer(record, player);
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

    /** Only a seat is told who must decide, since spectators may be kept behind the play. */
    static Outgoing described(Match match, long player) {
        MatchInfo.Builder info = of(match.record(), player).toBuilder();
        if (info.hasYourSeat() && match.hasBegun() && !match.isFinished()) {
            info.setDecidingSeat(match.state().decision().getSeat());
        }
        return Outgoing.of(ServerMessage.newBuilder().setMatch(info));
    }

    static Outgoing message(MatchRecord record, long player) {
        return Outgoing.of(ServerMessage.newBuilder().setMatch(of(record, player)));
    }
}
