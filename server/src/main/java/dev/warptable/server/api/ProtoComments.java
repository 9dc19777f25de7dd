package dev.warptable.server.api;

import com.google.protobuf.DescriptorProtos.DescriptorProto;
import com.google.protobuf.DescriptorProtos.FileDescriptorProto;
import com.google.protobuf.DescriptorProtos.FileDescriptorSet;
import com.google.protobuf.DescriptorProtos.SourceCodeInfo;
import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Descriptors.FileDescriptor;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;

/** The comments in the protocol's files. Generated classes lack them, so they come from the build's descriptor set. */
final class ProtoComments {
    private static final String DESCRIPTOR_SET = "/warptable-protocol.binpb";

    /** A declaration, by its file's name and its path as {@link SourceCodeInfo.Location} defines it. */
    private record Declaration(String file, List<Integer> path) {}

    private final Map<Declaration, String> comments = new HashMap<>();

    /** Reads a file, so it stays off the event loop. */
    ProtoComments() {
        try (InputStream in = Objects.requireNonNull(ProtoComments.class.getResourceAsStream(DESCRIPTOR_SET))) {
            for (FileDescriptorProto file : FileDescriptorSet.parseFrom(in).getFileList()) {
                for (SourceCodeInfo.Location location : file.getSourceCodeInfo().getLocationList()) {
                    if (location.hasLeadingComments()) {
                        comments.put(
                                new Declaration(file.getName(), location.getPathList()), location.getLeadingComments());
                    }
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Optional<String> on(Descriptor message) {
        return find(message.getFile(), pathOf(message));
    }

    Optional<String> on(FieldDescriptor field) {
        return find(
                field.getFile(),
                pathWithin(field.getContainingType(), DescriptorProto.FIELD_FIELD_NUMBER, field.getIndex()));
    }

    private Optional<String> find(FileDescriptor file, List<Integer> path) {
        return Optional.ofNullable(comments.get(new Declaration(file.getName(), path)))
                .map(ProtoComments::forHttp)
                .filter(text -> !text.isEmpty());
    }

    /** Joins the lines, and drops the closing "Reply: ...", which names a reply that only a socket gets. */
    private static String forHttp(String comment) {
        String text = comment.lines().map(String::strip).collect(Collectors.joining(" "));
        int reply = text.indexOf("Reply: ");
        return reply < 0 ? text : text.substring(0, reply).strip();
    }

    private static List<Integer> pathOf(Descriptor message) {
        Descriptor outer = message.getContainingType();
        return outer == null
                ? List.of(FileDescriptorProto.MESSAGE_TYPE_FIELD_NUMBER, message.getIndex())
                : pathWithin(outer, DescriptorProto.NESTED_TYPE_FIELD_NUMBER, message.getIndex());
    }

    private static List<Integer> pathWithin(Descriptor message, int kindOfMember, int index) {
        List<Integer> path = new ArrayList<>(pathOf(message));
        path.add(kindOfMember);
        path.add(index);
        return path;
    }
}
