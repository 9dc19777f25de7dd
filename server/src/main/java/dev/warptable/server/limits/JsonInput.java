package dev.warptable.server.limits;

import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.Message;
import com.google.protobuf.util.JsonFormat;
import java.util.Optional;

/** Reads clients' JSON into messages. */
public final class JsonInput {
    private static final JsonFormat.Parser PARSER = JsonFormat.parser();
    private static final int LONGEST_CAUSE = 200;

    private JsonInput() {}

    /** Returns what is wrong with the text, in one short line. The builder then holds what was read before that. */
    public static Optional<String> merge(String json, Message.Builder into) {
        try {
            PARSER.merge(json, into);
            return Optional.empty();
        } catch (InvalidProtocolBufferException e) {
            String cause = String.valueOf(e.getMessage())
                    .lines()
                    .findFirst()
                    .orElse("")
                    .replaceAll("(com\\.google|java)\\.[\\w.]+: ", "");
            return Optional.of(cause.substring(0, Math.min(cause.length(), LONGEST_CAUSE)));
        } catch (StackOverflowError e) {
            return Optional.of("it is nested too deeply");
        }
    }
}
