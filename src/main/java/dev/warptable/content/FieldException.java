package dev.warptable.content;

import com.fasterxml.jackson.databind.JsonMappingException.Reference;
import java.util.Arrays;
import java.util.List;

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

    List<Reference> path() {
        return path;
    }
}
