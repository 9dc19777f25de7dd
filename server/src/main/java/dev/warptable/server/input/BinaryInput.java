package dev.warptable.server.input;

import com.google.protobuf.ByteString;
import com.google.protobuf.CodedInputStream;
import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.DiscardUnknownFieldsParser;
import com.google.protobuf.Parser;
import com.google.protobuf.WireFormat;
import dev.warptable.engine.RefusedException;
import dev.warptable.proto.ClientMessage;
import java.io.IOException;

/** Reads clients' protobuf bytes into messages. */
public final class BinaryInput {
    // Unknown fields would otherwise be kept, and stored in the journal.
    private static final Parser<ClientMessage> PARSER = DiscardUnknownFieldsParser.wrap(ClientMessage.parser());
    private static final int ID_TAG = ClientMessage.REQUEST_ID_FIELD_NUMBER << 3 | WireFormat.WIRETYPE_VARINT;

    private BinaryInput() {}

    /** Throws a {@link RefusedException} unless the bytes are one request of that shape. */
    public static ClientMessage parse(ByteString bytes, MessageShape shape) {
        try {
            if (shape.isLarge()) {
                check(bytes.newCodedInput(), ClientMessage.getDescriptor(), shape, 1);
                shape.end();
            }
            requireOneRequest(bytes.newCodedInput());
            return PARSER.parseFrom(bytes);
        } catch (IOException e) {
            throw RefusedException.malformed("That is not a warptable.v1.ClientMessage in binary form.");
        }
    }

    /** Zero unless it comes before any fault. The bytes may be only the start of a message. */
    public static long requestId(ByteString bytes) {
        CodedInputStream in = bytes.newCodedInput();
        try {
            for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
                if (tag == ID_TAG) {
                    return in.readUInt64();
                }
                in.skipField(tag);
            }
            return 0;
        } catch (IOException e) {
            return 0;
        }
    }

    // Protobuf would merge two requests, and the first would go unanswered.
    private static void requireOneRequest(CodedInputStream in) throws IOException {
        int requests = 0;
        for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
            FieldDescriptor field = ClientMessage.getDescriptor().findFieldByNumber(WireFormat.getTagFieldNumber(tag));
            if (field != null && field.getContainingOneof() != null && ++requests > 1) {
                throw RefusedException.malformed("A frame holds one request, and this one holds more.");
            }
            in.skipField(tag);
        }
    }

    private static void check(CodedInputStream in, Descriptor type, MessageShape shape, int depth) throws IOException {
        MessageShape.depth(depth);
        for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
            shape.values(1);
            FieldDescriptor field = type.findFieldByNumber(WireFormat.getTagFieldNumber(tag));
            if (field == null || WireFormat.getTagWireType(tag) != WireFormat.WIRETYPE_LENGTH_DELIMITED) {
                in.skipField(tag);
                continue;
            }
            shape.field(field);
            int length = in.readRawVarint32();
            int outerLimit = in.pushLimit(length);
            switch (field.getJavaType()) {
                case MESSAGE -> check(in, field.getMessageType(), shape, depth + 1);
                case STRING -> shape.text(length);
                case BYTE_STRING -> {}
                // A packed list has at most one number in each byte.
                default -> shape.values(length);
            }
            in.skipRawBytes(in.getBytesUntilLimit());
            in.popLimit(outerLimit);
        }
    }
}
