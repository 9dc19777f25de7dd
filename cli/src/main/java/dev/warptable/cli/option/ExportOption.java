package dev.warptable.cli.option;

import dev.warptable.cli.output.BadInputException;
import dev.warptable.cli.output.Terminal;
import dev.warptable.proto.Document;
import dev.warptable.proto.Query;
import dev.warptable.sdk.RemoteMatch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Saves what a seat takes away from a match, such as its characters. */
public final class ExportOption {
    @Option(names = "--export", paramLabel = "DIR", description = "Save the characters here afterwards.")
    @Nullable
    Path folder;

    /** Before any play, so that a bad folder costs no match. */
    public void prepare() {
        try {
            if (folder != null) {
                Files.createDirectories(folder);
            }
        } catch (IOException e) {
            throw new BadInputException("--export: cannot make a folder at " + folder + ".");
        }
    }

    /** Never replaces a file, which may be the only copy of the character as it was. */
    public void save(RemoteMatch seat, Terminal terminal) throws IOException {
        if (folder == null) {
            return;
        }
        for (Document document :
                seat.ask(Query.newBuilder().setKind("export").build()).join().getDocumentsList()) {
            // The name comes from the server, so it must not be able to leave the folder.
            String name = document.getName().replaceAll("^\\.*$|[^\\p{L}\\p{N}.-]", "_");
            Path file = folder.resolve(name);
            for (int number = 2; Files.exists(file); number++) {
                file = folder.resolve(name.replaceFirst("(\\.[^.]*)?$", "-" + number + "$1"));
            }
            Files.write(file, document.getContent().toByteArray(), StandardOpenOption.CREATE_NEW);
            terminal.say("Saved " + file + ".");
        }
    }
}
