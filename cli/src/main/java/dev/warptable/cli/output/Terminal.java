package dev.warptable.cli.output;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.PrintWriter;
import java.util.Map;
import java.util.regex.Pattern;

/** All that a command prints goes through here, so that no name from a file or a server can steer the terminal. */
public final class Terminal {
    /** Control characters, line and paragraph separators, and the marks that reorder text. */
    private static final Pattern STEERING = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]");

    private static final class Json {
        static final JsonMapper WRITER =
                JsonMapper.builder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();
    }

    private final PrintWriter out;
    private final PrintWriter err;
    private final boolean interactive;
    private boolean json;
    private int progressWidth;

    public Terminal(PrintWriter out, PrintWriter err, boolean interactive) {
        this.out = out;
        this.err = err;
        this.interactive = interactive;
    }

    public void useJson(boolean wanted) {
        json = wanted;
    }

    /** One line for a person: on standard output, unless that is kept for JSON. */
    public synchronized void say(String line) {
        progress("");
        (json ? err : out).println(harmless(line));
    }

    /** The one object that {@code --json} asks for. */
    public void result(Object value) {
        if (json) {
            jsonLine(value);
        }
    }

    public void jsonLine(Object value) {
        try {
            out.println(Json.WRITER.writeValueAsString(value));
        } catch (JsonProcessingException e) {
            throw new IllegalStateException("A result is always plain data", e);
        }
    }

    /** Whether whoever read standard output has gone, as {@code head} does. */
    public boolean isClosed() {
        return out.checkError();
    }

    public synchronized void warn(String message) {
        progress("");
        err.println("warptable: " + harmless(message));
    }

    public void error(String message) {
        warn(message);
        result(Map.of("error", message));
    }

    /** Replaces the last progress line. Shown only on a terminal. */
    public synchronized void progress(String line) {
        if (interactive && progressWidth + line.length() > 0) {
            err.print("\r" + " ".repeat(progressWidth) + "\r" + line);
            err.flush();
            progressWidth = line.length();
        }
    }

    private static String harmless(String text) {
        return STEERING.matcher(text).replaceAll("?");
    }
}
