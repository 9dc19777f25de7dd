package dev.warptable.server.store.sqlite;

import java.io.IOException;

/**
 * How many commits an SQLite database has made, kept outside it. SQLite drops a damaged log in silence, and this is
 * what shows the loss. It is written after each commit and need not be synced, since it may lag but never lead.
 */
public interface CommitCount {
    long read() throws IOException;

    void write(long count) throws IOException;
}
