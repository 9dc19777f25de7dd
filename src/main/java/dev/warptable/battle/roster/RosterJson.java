package dev.warptable.battle.roster;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.Reader;
import java.util.Set;

/** New Recruit's JSON export: {@code {"roster": {...}}}. */
final class RosterJson {
    private static final int MAX_TOKENS = 500_000;
    private static final Set<String> ROOTS = Set.of("roster", "catalogue", "gameSystem");
    private static final ObjectMapper MAPPER = new ObjectMapper(JsonFactory.builder()
                    .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(RosterEntry.MAX_DEPTH)
                            .maxTokenCount(MAX_TOKENS)
                            .build())
                    .build())
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    private RosterJson() {}

    /** Whether this is a list builder's JSON rather than an army of our own format. */
    static boolean isRoster(Reader text) {
        try (JsonParser parser = MAPPER.createParser(text)) {
            boolean object = parser.nextToken() == JsonToken.START_OBJECT;
            while (object && parser.nextToken() == JsonToken.FIELD_NAME) {
                if (ROOTS.contains(parser.currentName())) {
                    return true;
                }
                parser.nextToken();
                parser.skipChildren();
            }
            return false;
        } catch (IOException notJson) {
            return false;
        }
    }

    static JsonNode read(Reader text) throws IOException {
        JsonNode roster = MAPPER.readTree(text).path("roster");
        if (!roster.isObject()) {
            throw RosterGameCheck.notARoster();
        }
        return roster;
    }
}
