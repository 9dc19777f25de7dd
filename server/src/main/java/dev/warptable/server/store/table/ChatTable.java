package dev.warptable.server.store.table;

import dev.warptable.proto.ChatChannel;
import dev.warptable.proto.ChatLine;
import dev.warptable.proto.Speaker;
import dev.warptable.server.store.id.Ids;
import dev.warptable.server.store.sql.Sql;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;

/** What has been said at matches, and whom each player has muted. */
public final class ChatTable {
    private static final String IN_CHANNEL = " FROM chat_line WHERE match_id = ? AND channel = ?";
    private static final Sql.Row<ChatLine> LINE = Sql.message(ChatLine.parser());

    private final Sql sql;

    public ChatTable(Sql sql) {
        this.sql = sql;
    }

    /** Oldest first. */
    public List<ChatLine> after(long match, ChatChannel channel, int number) throws SQLException {
        return sql.list(
                "SELECT body" + IN_CHANNEL + " AND line_number > ? AND speaker <> 0 ORDER BY line_number",
                LINE,
                match,
                channel.getNumber(),
                number);
    }

    public Optional<ChatLine> saidBy(long match, long speaker, long requestId) throws SQLException {
        return sql.first(
                "SELECT body FROM chat_line WHERE match_id = ? AND speaker = ? AND request_id = ?",
                LINE,
                match,
                speaker,
                requestId);
    }

    /** Numbers the line, and forgets all but the newest {@code keep} of its channel. */
    public void add(long match, long requestId, ChatLine.Builder line, int keep) throws SQLException {
        int channel = line.getChannelValue();
        int number = (int) sql.number("SELECT max(line_number)" + IN_CHANNEL, match, channel) + 1;
        sql.update(
                "INSERT INTO chat_line (match_id, channel, line_number, speaker, request_id, body)"
                        + " VALUES (?, ?, ?, ?, ?, ?)",
                match,
                channel,
                number,
                Ids.parse(line.getSpeaker().getPlayerId()),
                requestId,
                line.setNumber(number).build());
        sql.update("DELETE" + IN_CHANNEL + " AND line_number <= ?", match, channel, number - keep);
    }

    public List<Speaker> mutedBy(long listener) throws SQLException {
        return sql.list(
                "SELECT id, name, coalesce(username, '') FROM chat_mute JOIN player ON id = speaker"
                        + " WHERE listener = ? ORDER BY name, id",
                row -> Speaker.newBuilder()
                        .setPlayerId(Ids.text(row.getLong(1)))
                        .setName(row.getString(2))
                        .setUsername(row.getString(3))
                        .build(),
                listener);
    }

    /** Does nothing if there is no such speaker. */
    public void mute(long listener, long speaker) throws SQLException {
        sql.update(
                "INSERT INTO chat_mute (listener, speaker) SELECT ?, id FROM player WHERE id = ? ON CONFLICT DO NOTHING",
                listener,
                speaker);
    }

    public void unmute(long listener, long speaker) throws SQLException {
        sql.update("DELETE FROM chat_mute WHERE listener = ? AND speaker = ?", listener, speaker);
    }

    public void remove(long match) throws SQLException {
        sql.update("DELETE FROM chat_line WHERE match_id = ?", match);
    }

    /** All that the player said, and whom they muted. */
    public void forget(long player) throws SQLException {
        // The rows stay, empty: if a line's number came again, those who had heard it would miss the new line.
        sql.update("UPDATE chat_line SET speaker = 0, body = ? WHERE speaker = ?", new byte[0], player);
        sql.update("DELETE FROM chat_mute WHERE listener = ?", player);
    }
}
