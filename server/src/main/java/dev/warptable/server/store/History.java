package dev.warptable.server.store;

import dev.warptable.server.store.records.Entry;
import java.util.List;

/** Part of a match's journal, still encoded, so that the store's thread need not parse it. */
public final class History {
    private final List<byte[]> rows;
    private final int after;

    History(List<byte[]> rows, int after) {
        this.rows = rows;
        this.after = after;
    }

    /** Oldest first. Too slow for an event loop. */
    public List<Entry> parse() {
        return rows.stream()
                .flatMap(row -> EntryRun.parse(row).stream())
                .filter(entry -> entry.getNumber() > after)
                .toList();
    }
}
