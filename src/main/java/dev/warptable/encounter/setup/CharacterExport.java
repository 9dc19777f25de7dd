package dev.warptable.encounter.setup;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLGenerator;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.google.protobuf.ByteString;
import dev.warptable.content.Packs;
import dev.warptable.proto.Document;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Locale;

/** Writes a character as the YAML file that its player keeps. */
public final class CharacterExport {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final YAMLMapper YAML = YAMLMapper.builder()
            .disable(YAMLGenerator.Feature.WRITE_DOC_START_MARKER, YAMLGenerator.Feature.SPLIT_LINES)
            .enable(YAMLGenerator.Feature.INDENT_ARRAYS_WITH_INDICATOR)
            .build();

    private CharacterExport() {}

    /** The content is a record that {@link Packs} reads. What it would assume anyway is left out. */
    public static Document of(String name, Object content) {
        try {
            JsonNode tree = JSON.readTree(Packs.pin(content));
            prune(tree, (Record) content);
            String stem = name.toLowerCase(Locale.ROOT)
                    .replaceAll("[^\\p{L}\\p{N}]+", "-")
                    .replaceAll("^-|-$", "");
            return Document.newBuilder()
                    .setName((stem.isEmpty() ? "character" : stem) + ".yaml")
                    .setContent(ByteString.copyFrom(YAML.writeValueAsBytes(tree)))
                    .build();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    // A zero in a map or an optional field means something, so only a record's own primitives are dropped.
    private static void prune(JsonNode tree, Record content) {
        for (var component : content.getClass().getRecordComponents()) {
            JsonNode value = tree.path(component.getName());
            if (component.getType().isPrimitive() ? !value.asBoolean() : value.isContainerNode() && value.isEmpty()) {
                ((ObjectNode) tree).remove(component.getName());
            }
        }
    }
}
