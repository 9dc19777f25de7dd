package dev.warptable.cli.support;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.warptable.cli.Main;
import java.io.ByteArrayInputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.CompletableFuture;

/** One run of the command line, in this process. */
public record Invocation(int status, String out, String err) {
    public static Invocation of(String... args) {
        return reading("", args);
    }

    public static CompletableFuture<Invocation> inBackground(String... args) {
        return CompletableFuture.supplyAsync(() -> of(args), task -> new Thread(task).start());
    }

    public static Invocation reading(String input, String... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Main.run(
                new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)),
                new PrintWriter(out, true),
                new PrintWriter(err, true),
                false,
                args);
        return new Invocation(status, out.toString(), err.toString());
    }

    /** Fails unless standard output is exactly one JSON value. */
    public JsonNode json() {
        try {
            return JsonMapper.builder()
                    .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                    .build()
                    .readTree(out);
        } catch (JsonProcessingException e) {
            throw new AssertionError(out + err, e);
        }
    }

    public long figure(String name) {
        return json().required(name).asLong();
    }

    public void assertBadInput(String cause) {
        assertThat(status).as(err).isEqualTo(2);
        assertThat(err).hasLineCount(1).contains(cause);
    }
}
