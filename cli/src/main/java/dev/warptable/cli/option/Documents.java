package dev.warptable.cli.option;

import com.google.protobuf.ByteString;
import dev.warptable.cli.output.BadInputException;
import dev.warptable.content.Packs;
import dev.warptable.proto.Catalogue;
import dev.warptable.proto.Document;
import dev.warptable.proto.Listing;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** Turns arguments such as {@code --army} into documents. */
public final class Documents {
    private static final int MAX_BYTES = Packs.MAX_UPLOAD_BYTES;

    private Documents() {}

    /** A file or, when no file has that name, a document that the ruleset bundles. */
    public static Document named(String fileOrId, Catalogue catalogue) {
        File file = new File(fileOrId);
        if (file.exists() && !file.isDirectory()) {
            return of(file);
        }
        List<String> ids =
                catalogue.getDocumentsList().stream().map(Listing::getId).toList();
        // A game master brings a scenario.
        if (ids.contains(fileOrId)
                || catalogue.getScenariosList().stream()
                        .anyMatch(scenario -> scenario.getId().equals(fileOrId))) {
            return Document.newBuilder().setName(fileOrId).build();
        }
        throw new BadInputException(fileOrId
                + (file.isDirectory() ? ": a folder, not a file." : ": no such file.")
                + (ids.isEmpty() ? "" : " The bundled ones are " + String.join(", ", ids) + "."));
    }

    static Document of(File file) {
        return Document.newBuilder()
                .setName(file.getName())
                .setContent(read(file))
                .build();
    }

    private static ByteString read(File file) {
        byte[] bytes;
        try (InputStream in = new FileInputStream(file)) {
            bytes = in.readNBytes(MAX_BYTES + 1);
        } catch (IOException e) {
            throw new BadInputException("Cannot read " + e.getMessage());
        }
        // With no content, the name would be taken for a bundled document's.
        if (bytes.length == 0) {
            throw new BadInputException(file + ": the file is empty.");
        }
        Packs.requireSize(file.toString(), bytes.length, MAX_BYTES);
        return ByteString.copyFrom(bytes);
    }
}
