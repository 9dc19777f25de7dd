package dev.warptable.server.api;

import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Descriptors.FileDescriptor;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The comments in the protocol's files, which generated descriptors leave out. The files are formatted alike. */
final class ProtoComments {
    private static final Pattern MESSAGE = Pattern.compile("message (\\w+) \\{.*");
    private static final Pattern FIELD = Pattern.compile(".* (\\w+) = \\d+;");

    private final Map<FileDescriptor, Map<String, String>> byFile = new HashMap<>();

    Optional<String> on(Descriptor message) {
        return find(message.getFile(), message.getName());
    }

    Optional<String> on(FieldDescriptor field) {
        return find(field.getFile(), field.getContainingType().getName() + "." + field.getName());
    }

    private Optional<String> find(FileDescriptor file, String name) {
        return Optional.ofNullable(
                        byFile.computeIfAbsent(file, ProtoComments::read).get(name))
                .filter(text -> !text.isEmpty());
    }

    private static Map<String, String> read(FileDescriptor file) {
        Map<String, String> comments = new HashMap<>();
        String message = "";
        List<String> pending = new ArrayList<>();
        for (String line : text(file).lines().map(String::strip).toList()) {
            if (line.startsWith("//")) {
                pending.add(line.substring(2).strip());
                continue;
            }
            // The name of a socket's reply means nothing here.
            String comment = String.join(" ", pending).replaceFirst(" ?Reply: .*", "");
            pending.clear();
            Matcher opening = MESSAGE.matcher(line);
            Matcher field = FIELD.matcher(line);
            if (opening.matches()) {
                message = opening.group(1);
                comments.put(message, comment);
            } else if (field.matches()) {
                comments.put(message + "." + field.group(1), comment);
            }
        }
        return comments;
    }

    private static String text(FileDescriptor file) {
        try (InputStream in = Objects.requireNonNull(ProtoComments.class.getResourceAsStream("/" + file.getName()))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
