package dev.warptable.server.competition.matchmaking;

import com.google.protobuf.ByteString;
import dev.warptable.proto.Agenda;
import dev.warptable.proto.Appointment;
import dev.warptable.proto.ChallengeInfo;
import dev.warptable.server.competition.common.LongPolls;
import dev.warptable.server.store.Database;
import dev.warptable.server.store.id.Ids;
import dev.warptable.server.store.id.Sha256;
import dev.warptable.server.store.records.MatchRecord;
import dev.warptable.server.store.records.SeekRecord;
import dev.warptable.server.store.table.SeekTable;
import java.sql.SQLException;
import java.util.HexFormat;

/** Builds a player's agenda: their place in the queue, their challenges, and the matches that expect them. */
final class Agendas {
    private static final int VERSION_BYTES = 12;

    private Agendas() {}

    /** Asking also shows that they are still there, and so keeps their place in the queue. */
    static Agenda read(Database database, long player, long now) throws SQLException {
        Agenda.Builder agenda = Agenda.newBuilder();
        for (long id : database.appointments().of(player)) {
            database.matches().find(id).ifPresent(match -> agenda.addAppointments(appointment(match, player)));
        }
        for (SeekTable.Held held : database.seeks().involving(player)) {
            SeekRecord record = held.record();
            if (record.getOpponent() != Ids.NONE) {
                agenda.addChallenges(ChallengeInfo.newBuilder()
                        .setChallengeId(Ids.text(record.getId()))
                        .setYours(record.getPlayer() == player)
                        .setChallengerName(record.getName())
                        .setChallengerUsername(record.getUsername())
                        .setSeek(record.getSeek())
                        .setExpiresMillis(held.expires()));
            } else {
                agenda.setQueued(record.getSeek());
                if (held.expires() < now + SeekHandler.QUEUE_MILLIS - LongPolls.LONGEST_MILLIS / 2) {
                    database.seeks().renew(record.getId(), now + SeekHandler.QUEUE_MILLIS);
                }
            }
        }
        database.tournaments().unfinishedEnteredBy(player).forEach(id -> agenda.addTournaments(Ids.text(id)));
        ByteString digest = Sha256.of(agenda.build().toByteString());
        return agenda.setVersion(HexFormat.of().formatHex(digest.toByteArray(), 0, VERSION_BYTES))
                .build();
    }

    private static Appointment.Builder appointment(MatchRecord match, long player) {
        return Appointment.newBuilder()
                .setMatchId(Ids.text(match.getId()))
                .setOpponent(match.getSeats(match.getSeats(0).getPlayer() == player ? 1 : 0)
                        .getPlayerName())
                .setFixture(match.getFixture());
    }
}
