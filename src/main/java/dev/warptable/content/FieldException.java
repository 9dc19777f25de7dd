package dev.warptable.content;

import com.fasterxml.jackson.databind.JsonMappingException.Reference;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** A record's refusal that says which of its fields is at fault, so that the message can give that field's line. */
public final class FieldException extends IllegalArgumentException {
    private final transient List<Reference> path;

    /** The path leads down from the record, by the names of fields and the positions in lists. */
    public FieldException(String cause, Object... path) {
        super(cause);
        this.path = Arrays.stream(path)
                .map(step -> step instanceof Integer index
                        ? new Reference(null, index)
                        : new Reference(null, step.toString()))
                .toList();
    }

    FieldException(String cause, List<Reference> path) {
        super(cause);
        this.path = path;
    }

    /** The same refusal, with its path leading down from a record further out. */
    public FieldException under(Object... steps) {
        String cause = String.valueOf(getMessage());
        return new FieldException(
                cause,
                Stream.concat(new FieldException(cause, steps).path.stream(), path.stream())
                        .toList());
    }

    List<Reference> path() {
        return path;
    }
}
