package dev.warptable.server.store.journal;

import com.google.protobuf.CodedInputStream;
import com.google.protobuf.CodedOutputStream;
import dev.warptable.server.store.records.Entries;
import dev.warptable.server.store.records.Entry;
import dev.warptable.server.store.sql.Checksums;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/** An entry that is ready for the journal. Make it where the entry was made, while that is still in the cache. */
public final class EncodedEntry {
    private static final int CHECKSUM_BYTES = CodedOutputStream.computeFixed32Size(Entries.CHECKSUMS_FIELD_NUMBER, 0);

    final long match;
    final int number;
    // An Entries message of one entry and its checksum. Several of those, end to end, are one too.
    final byte[] bytes;

    public EncodedEntry(Entry entry) {
        match = entry.getMatch();
        number = entry.getNumber();
        int size = entry.getSerializedSize();
        bytes = new byte[CHECKSUM_BYTES + CodedOutputStream.computeMessageSize(Entries.ENTRIES_FIELD_NUMBER, entry)];
        try {
            CodedOutputStream.newInstance(bytes, CHECKSUM_BYTES, bytes.length - CHECKSUM_BYTES)
                    .writeMessage(Entries.ENTRIES_FIELD_NUMBER, entry);
            CodedOutputStream.newInstance(bytes)
                    .writeFixed32(Entries.CHECKSUMS_FIELD_NUMBER, Checksums.of(bytes, bytes.length - size, size));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The entries of a damaged row that still match their checksums, as far as the row can be followed. */
    static List<Entry> salvage(byte[] row) {
        List<Entry> sound = new ArrayList<>();
        CodedInputStream in = CodedInputStream.newInstance(row);
        try {
            in.skipRawBytes(Checksums.HEADER_BYTES);
            while (!in.isAtEnd()) {
                // Each tag is one byte, and need not be right.
                in.readRawByte();
                int checksum = in.readFixed32();
                in.readRawByte();
                byte[] entry = in.readByteArray();
                if (entry.length > 0 && Checksums.of(entry) == checksum) {
                    sound.add(Entry.parseFrom(entry));
                }
            }
            return sound;
        } catch (IOException cutShort) {
            return sound;
        }
    }
}
