package dev.warptable.server.store;

import com.google.protobuf.CodedOutputStream;
import dev.warptable.server.store.records.Entries;
import dev.warptable.server.store.records.Entry;
import java.io.IOException;
import java.io.UncheckedIOException;

/** An entry that is ready for the journal. Make it where the entry was made, while that is still in the cache. */
public final class EncodedEntry {
    final long match;
    final int number;
    // An Entries message of one entry. Several of those, end to end, are one too.
    final byte[] bytes;

    public EncodedEntry(Entry entry) {
        match = entry.getMatch();
        number = entry.getNumber();
        bytes = new byte[CodedOutputStream.computeMessageSize(Entries.ENTRIES_FIELD_NUMBER, entry)];
        try {
            CodedOutputStream.newInstance(bytes).writeMessage(Entries.ENTRIES_FIELD_NUMBER, entry);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
