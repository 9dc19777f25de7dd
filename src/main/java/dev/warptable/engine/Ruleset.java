package dev.warptable.engine;

import com.fasterxml.jackson.databind.JsonNode;
import dev.warptable.proto.Catalogue;
import dev.warptable.proto.Document;
import dev.warptable.proto.Setup;
import java.util.Comparator;
import java.util.List;
import java.util.ServiceLoader;

/**
 * A game that the server can host, found through {@link java.util.ServiceLoader}. These methods parse files, so they
 * stay off the event loop. For input that cannot be used they throw {@code ContentException}, naming the cause.
 */
public interface Ruleset {
    String id();

    /** Goes up whenever the same commands and dice could give another outcome. */
    int version();

    Catalogue catalogue();

    /** Checks the setup and names its seats. The match begins when all are taken. */
    List<String> seats(Setup setup);

    /** Checks what one seat brings, and returns a short title for it. */
    String admit(Setup setup, int seat, Document document);

    /** All the content that the match needs, given a document for each seat. The same inputs give the same bytes. */
    byte[] pin(Setup setup, List<Document> documents);

    Rules<?> load(byte[] pinned);

    /** Rules on one situation with its dice or, without dice, gives its exact odds. */
    JsonNode resolve(JsonNode situation);

    /** In order of id. */
    static List<Ruleset> installed() {
        return ServiceLoader.load(Ruleset.class, Ruleset.class.getClassLoader()).stream()
                .map(ServiceLoader.Provider::get)
                .sorted(Comparator.comparing(Ruleset::id))
                .toList();
    }
}
