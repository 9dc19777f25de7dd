package dev.warptable.cli.stored;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * What a stored server holds, and how to get in.
 *
 * @param sessions each account's session token, by username
 * @param guests each guest's token, by name
 * @param shown the {@link Survey} of the server that wrote the store
 */
record Manifest(
        Map<String, String> sessions,
        Map<String, String> guests,
        String apiToken,
        String bannedToken,
        String tournament,
        List<Match> matches,
        JsonNode shown) {

    static final String FILE = "manifest.json";
    static final String STORE_FILE = "warptable.db.gz";
    static final String PASSWORD = "a stored pass phrase";
    static final String BAN_REASON = "Loaded dice";

    enum Kind {
        LIVE,
        /** Live, with earlier states to go back to. */
        UNDOABLE,
        OPEN,
        OVER
    }

    /**
     * @param players in order of seat, without any seat that is free or a bot's
     * @param covers why it is there
     */
    record Match(String id, Kind kind, List<String> players, String covers) {}

    static Manifest read(Path folder) throws IOException {
        return new JsonMapper().readValue(folder.resolve(FILE).toFile(), Manifest.class);
    }

    void write(Path folder) throws IOException {
        new JsonMapper().writeValue(folder.resolve(FILE).toFile(), this);
    }

    List<Match> matches(Kind kind) {
        return matches.stream().filter(match -> match.kind == kind).toList();
    }
}
