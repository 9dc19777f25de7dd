package dev.warptable.server.store.journal;

import com.google.protobuf.InvalidProtocolBufferException;
import dev.warptable.server.store.id.Ids;
import dev.warptable.server.store.records.Entry;
import dev.warptable.server.store.sql.DamagedRecordException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Part of a match's journal, still encoded, so that the store's thread need not parse it. */
public final class History {
    @SuppressWarnings("ArrayRecordComponent") // No row is compared or changed.
    record Row(int lastEntry, byte[] body) {}

    private final long match;
    private final List<Row> rows;
    private final int after;
    private final boolean more;

    History(long match, List<Row> rows, int after, boolean more) {
        this.more = more;
        this.match = match;
        this.rows = rows;
        this.after = after;
    }

    /** Whether later entries are stored. */
    public boolean hasMore() {
        return more;
    }

    /**
     * Oldest first. Too slow for an event loop.
     *
     * @throws DamagedRecordException if an entry is changed or missing
     */
    public List<Entry> parse() {
        List<Entry> entries = new ArrayList<>();
        int reached = after;
        for (Row row : rows) {
            try {
                for (Entry entry : EntryRun.parse(row.body())) {
                    if (entry.getNumber() == reached + 1 && entry.getMatch() == match) {
                        entries.add(entry);
                        reached++;
                    }
                }
            } catch (InvalidProtocolBufferException e) {
                throw damaged(reached + 1, e);
            }
            if (reached < row.lastEntry()) {
                throw damaged(reached + 1, null);
            }
        }
        return entries;
    }

    private DamagedRecordException damaged(int entry, @Nullable Throwable cause) {
        return new DamagedRecordException(
                "The history of match " + Ids.text(match) + ", from entry " + entry + ",", cause);
    }
}
