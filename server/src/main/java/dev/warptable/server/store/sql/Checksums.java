package dev.warptable.server.store.sql;

import com.google.protobuf.CodedOutputStream;
import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.Message;
import com.google.protobuf.Parser;
import com.google.protobuf.UnknownFieldSet;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.CRC32C;

/**
 * Puts a CRC-32C in front of each stored message, and checks it on reading. The checksum is a protobuf field, so the
 * blob still parses as that message.
 */
public final class Checksums {
    public static final int HEADER_BYTES = 6;

    private static final int FIELD = 2047;
    // That field's tag, as a fixed32.
    private static final short TAG = 0x7FFD;

    private Checksums() {}

    public static int of(byte[] bytes, int from, int length) {
        CRC32C checksum = new CRC32C();
        checksum.update(bytes, from, length);
        return (int) checksum.getValue();
    }

    public static int of(byte[] bytes) {
        return of(bytes, 0, bytes.length);
    }

    public static byte[] blob(Message message) {
        byte[] blob = new byte[HEADER_BYTES + message.getSerializedSize()];
        try {
            message.writeTo(CodedOutputStream.newInstance(blob, HEADER_BYTES, blob.length - HEADER_BYTES));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return withHeader(blob);
    }

    /** Fills in the header of a blob that has room for it. */
    public static byte[] withHeader(byte[] blob) {
        header(blob).putShort(TAG).putInt(of(blob, HEADER_BYTES, blob.length - HEADER_BYTES));
        return blob;
    }

    static boolean hasHeader(byte[] blob) {
        return blob.length >= HEADER_BYTES && header(blob).getShort() == TAG;
    }

    /** Reads a stored message, and throws if the blob is damaged. */
    public static <T extends Message> T parse(Parser<T> parser, byte[] blob) throws InvalidProtocolBufferException {
        if (!hasHeader(blob)) {
            return withoutChecksum(parser.parseFrom(blob));
        }
        int length = blob.length - HEADER_BYTES;
        if (header(blob).getInt(Short.BYTES) != of(blob, HEADER_BYTES, length)) {
            throw new InvalidProtocolBufferException("Its checksum is wrong.");
        }
        return parser.parseFrom(blob, HEADER_BYTES, length);
    }

    /** Version 0.1.0 wrote no header, and no field that is unknown here. A damaged header reads as one. */
    private static <T extends Message> T withoutChecksum(T message) throws InvalidProtocolBufferException {
        UnknownFieldSet unknown = message.getUnknownFields();
        // While it shares the database in an upgrade, it moves the header of a record that it rewrites to the end.
        if (unknown.getSerializedSize()
                != HEADER_BYTES * unknown.getField(FIELD).getFixed32List().size()) {
            throw new InvalidProtocolBufferException("It has no checksum, and fields that do not belong.");
        }
        return message;
    }

    private static ByteBuffer header(byte[] blob) {
        return ByteBuffer.wrap(blob).order(ByteOrder.LITTLE_ENDIAN);
    }
}
