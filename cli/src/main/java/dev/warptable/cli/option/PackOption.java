package dev.warptable.cli.option;

import dev.warptable.proto.Document;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** Packs of the user's own. */
public final class PackOption {
    @Option(
            names = "--pack",
            paramLabel = "FILE",
            description = "A pack of your own powers, rules or missions. Repeatable.")
    List<File> files = new ArrayList<>();

    public List<Document> packs() {
        return files.stream().map(Documents::of).toList();
    }
}
