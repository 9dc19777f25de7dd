package dev.warptable.server.request;

import com.google.protobuf.CodedOutputStream;
import dev.warptable.proto.ClientMessage;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;

/** Tells a retry from a different request under the same id. It is stored, so its definition must not change. */
final class Fingerprint {
    /** What a request that was stored without one has. Any request under its id counts as a retry. */
    static final long UNKNOWN = 0;

    private static final int BUFFER_BYTES = 128;

    private Fingerprint() {}

    /** The length and the CRC-32C of the encoded message without its id. */
    static long of(ClientMessage message) {
        ClientMessage bare = message.toBuilder().clearRequestId().build();
        CRC32C checksum = new CRC32C();
        CodedOutputStream out = CodedOutputStream.newInstance(
                new CheckedOutputStream(OutputStream.nullOutputStream(), checksum), BUFFER_BYTES);
        out.useDeterministicSerialization();
        try {
            bare.writeTo(out);
            out.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return (bare.getSerializedSize() + 1L) << Integer.SIZE | checksum.getValue();
    }
}
