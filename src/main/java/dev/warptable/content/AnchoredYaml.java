package dev.warptable.content;

import com.fasterxml.jackson.core.io.IOContext;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLParser;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.events.AliasEvent;
import org.yaml.snakeyaml.events.CollectionEndEvent;
import org.yaml.snakeyaml.events.CollectionStartEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.scanner.ScannerException;

/**
 * YAML in which an alias repeats what its anchor marks. Jackson's plain parser reads {@code *rifle} as the word "rifle",
 * and its replaying one loses values when an anchored value holds an alias.
 */
final class AnchoredYaml extends YAMLFactory {
    private static final int MAX_REPEATED_TEXT = 2 * Packs.MAX_BYTES;
    // Each is kept with its place in the text, which takes some 300 bytes.
    private static final int MAX_ANCHORED = 50_000;

    private record Span(int start, int end) {}

    @Override
    protected YAMLParser _createParser(Reader text, IOContext context) {
        return new Replay(context, text);
    }

    private final class Replay extends YAMLParser {
        // Only what anchors mark is kept, and `open` has the starts of the unfinished collections among it.
        private final List<Event> seen = new ArrayList<>();
        private final Deque<Integer> open = new ArrayDeque<>();
        private final Map<String, Span> anchors = new HashMap<>();
        private int replayAt;
        private int replayEnd;
        private int repeatedText;
        private int anchored;

        Replay(IOContext context, Reader text) {
            super(context, AnchoredYaml.this._parserFeatures, _yamlParserFeatures, _loaderOptions, null, text);
        }

        @Override
        protected Event getEvent() throws IOException {
            if (replayAt < replayEnd) {
                return repeat();
            }
            Event event = super.getEvent();
            if (event instanceof AliasEvent alias) {
                Span span = anchors.get(alias.getAnchor());
                if (span == null) {
                    throw refusal(alias, "*" + alias.getAnchor() + " has no finished anchor above it");
                }
                replayAt = span.start();
                replayEnd = span.end();
                return repeat();
            }
            if (!open.isEmpty() || (event instanceof NodeEvent node && node.getAnchor() != null)) {
                keep(event);
            }
            return event;
        }

        private void keep(Event event) {
            if (event instanceof NodeEvent && ++anchored > MAX_ANCHORED) {
                throw refusal(event, "anchors mark more than the limit of " + MAX_ANCHORED + " names and values");
            }
            seen.add(event);
            if (event instanceof CollectionStartEvent) {
                open.push(seen.size() - 1);
            } else if (event instanceof CollectionEndEvent) {
                finish(open.pop());
            } else if (event instanceof ScalarEvent) {
                finish(seen.size() - 1);
            }
        }

        private void finish(int start) {
            String anchor = ((NodeEvent) seen.get(start)).getAnchor();
            if (anchor != null) {
                anchors.put(anchor, new Span(start, seen.size()));
            }
        }

        private Event repeat() {
            Event event = seen.get(replayAt++);
            repeatedText +=
                    event instanceof ScalarEvent scalar ? scalar.getValue().length() : 0;
            if (repeatedText > MAX_REPEATED_TEXT) {
                throw refusal(event, "aliases repeat more than the limit of " + (MAX_REPEATED_TEXT >> 20) + " MiB");
            }
            if (!open.isEmpty()) {
                seen.add(event);
            }
            return event;
        }
    }

    private static MarkedYAMLException refusal(Event at, String problem) {
        return new ScannerException(null, null, problem, at.getStartMark());
    }
}
