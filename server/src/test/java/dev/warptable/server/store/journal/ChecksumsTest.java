package dev.warptable.server.store.journal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.protobuf.ByteString;
import dev.warptable.server.store.records.Entry;
import dev.warptable.server.store.records.MatchRecord;
import dev.warptable.server.store.records.SeatRecord;
import dev.warptable.server.store.sql.Checksums;
import java.io.IOException;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class ChecksumsTest {
    private static final MatchRecord RECORD = MatchRecord.newBuilder()
            .setId(1_234_567)
            .setInvitation("come and play")
            .addSeats(SeatRecord.newBuilder().setPlayerName("Ada"))
            .build();

    @Test
    void noChangedBitAndNoCutReadsAsAnotherRecord() {
        byte[] blob = Checksums.blob(RECORD);
        for (int bit = 0; bit < 8 * blob.length; bit++) {
            byte[] changed = blob.clone();
            changed[bit / 8] ^= (byte) (1 << (bit % 8));
            assertThatThrownBy(() -> Checksums.parse(MatchRecord.parser(), changed), "bit " + bit)
                    .isInstanceOf(IOException.class);
        }
        for (int length = 1; length < blob.length; length++) {
            byte[] cut = Arrays.copyOf(blob, length);
            assertThatThrownBy(() -> Checksums.parse(MatchRecord.parser(), cut)).isInstanceOf(IOException.class);
        }
    }

    @Test
    void aServerWithoutChecksumsCanShareTheDatabaseDuringAnUpgrade() throws IOException {
        MatchRecord asItReads = MatchRecord.parseFrom(Checksums.blob(RECORD));
        byte[] asItWrites = asItReads.toBuilder().setHosted(true).build().toByteArray();
        assertThat(Checksums.parse(MatchRecord.parser(), asItWrites))
                .extracting(MatchRecord::getInvitation, MatchRecord::getHosted)
                .containsExactly("come and play", true);
    }

    @Test
    void aChangedEntryIsTheOnlyOneLostFromItsRow() {
        EntryRun run = new EntryRun();
        for (int match = 1; match <= 3; match++) {
            run.add(new EncodedEntry(Entry.newBuilder()
                    .setMatch(match)
                    .setStep(ByteString.copyFrom(new byte[100]))
                    .build()));
        }
        byte[] row = run.toRow();
        run.release();
        row[row.length / 2] ^= 1;
        assertThat(EncodedEntry.salvage(row)).extracting(Entry::getMatch).containsExactly(1L, 3L);
    }
}
