package dev.warptable.server.store;

import com.google.protobuf.CodedOutputStream;
import com.google.protobuf.InvalidProtocolBufferException;
import dev.warptable.server.store.records.Entries;
import dev.warptable.server.store.records.Entry;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/** Encoded entries on their way into one row, which they join without being encoded again. */
final class EntryRun {
    private final List<byte[]> entries = new ArrayList<>();
    private int bytes;

    void add(byte[] entry) {
        entries.add(entry);
        bytes += CodedOutputStream.computeByteArraySize(Entries.ENTRIES_FIELD_NUMBER, entry);
    }

    int bytes() {
        return bytes;
    }

    /** An encoded {@link Entries}. */
    byte[] toRow() {
        byte[] row = new byte[bytes];
        CodedOutputStream out = CodedOutputStream.newInstance(row);
        try {
            for (byte[] entry : entries) {
                out.writeByteArray(Entries.ENTRIES_FIELD_NUMBER, entry);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return row;
    }

    static List<Entry> parse(byte[] row) {
        try {
            return Entries.parseFrom(row).getEntriesList();
        } catch (InvalidProtocolBufferException e) {
            throw new DamagedRecordException(e);
        }
    }
}
