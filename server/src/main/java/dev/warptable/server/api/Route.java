package dev.warptable.server.api;

import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import dev.warptable.proto.ClientMessage;
import dev.warptable.proto.ServerMessage;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One method and path, and the wire request that it stands for.
 *
 * @param path with each parameter in braces, under the JSON name of its field
 * @param request the fields that lead from a {@link ClientMessage} to the operation, with dots between
 * @param reply the field of a {@link ServerMessage} that is the response
 * @param upload the media type of a body that is a file, not JSON. Empty for none
 */
record Route(String method, String path, String request, String reply, String summary, String upload) {
    static final String PREFIX = "/api/v1";

    private static final Pattern PARAMETER = Pattern.compile("\\{(\\w+)}([.\\w]*)");

    /** The path's parameters, if it is this route's. */
    Optional<Map<String, String>> match(String asked) {
        String[] wanted = path.split("/", -1);
        String[] given = asked.split("/", -1);
        Map<String, String> parameters = new LinkedHashMap<>();
        for (int index = 0; index < wanted.length && wanted.length == given.length; index++) {
            Matcher parameter = PARAMETER.matcher(wanted[index]);
            String suffix = parameter.matches() ? parameter.group(2) : "";
            if (parameter.matches() && given[index].endsWith(suffix) && given[index].length() > suffix.length()) {
                parameters.put(parameter.group(1), given[index].substring(0, given[index].length() - suffix.length()));
            } else if (!wanted[index].equals(given[index])) {
                return Optional.empty();
            }
        }
        return wanted.length == given.length ? Optional.of(parameters) : Optional.empty();
    }

    List<String> pathParameters() {
        return PARAMETER.matcher(path).results().map(found -> found.group(1)).toList();
    }

    /** From a {@link ClientMessage} to the operation. */
    List<FieldDescriptor> trail() {
        List<FieldDescriptor> trail = new ArrayList<>();
        Descriptor at = ClientMessage.getDescriptor();
        for (String name : request.split("\\.", -1)) {
            FieldDescriptor field = at.findFieldByName(name);
            trail.add(field);
            at = field.getMessageType();
        }
        return trail;
    }

    Descriptor operation() {
        List<FieldDescriptor> trail = trail();
        return trail.get(trail.size() - 1).getMessageType();
    }

    FieldDescriptor response() {
        return ServerMessage.getDescriptor().findFieldByName(reply);
    }

    /** Each plain field that a path or a query may set, by its JSON name, with the way to it from a {@link ClientMessage}. */
    Map<String, List<FieldDescriptor>> settable() {
        Map<String, List<FieldDescriptor>> fields = new LinkedHashMap<>();
        List<FieldDescriptor> trail = trail();
        addPlainFields(fields, trail.subList(0, 1));
        addPlainFields(fields, trail);
        for (FieldDescriptor inner : operation().getFields()) {
            if (inner.getJavaType() == FieldDescriptor.JavaType.MESSAGE && !inner.isRepeated()) {
                addPlainFields(fields, joined(trail, inner));
            }
        }
        return fields;
    }

    private static void addPlainFields(Map<String, List<FieldDescriptor>> fields, List<FieldDescriptor> trail) {
        for (FieldDescriptor field :
                trail.get(trail.size() - 1).getMessageType().getFields()) {
            if (field.getJavaType() != FieldDescriptor.JavaType.MESSAGE && !field.isRepeated()) {
                fields.putIfAbsent(field.getJsonName(), joined(trail, field));
            }
        }
    }

    private static List<FieldDescriptor> joined(List<FieldDescriptor> trail, FieldDescriptor last) {
        return Stream.concat(trail.stream(), Stream.of(last)).toList();
    }

    /** What its query may have: all that the path and a JSON body do not give. */
    List<String> queryParameters() {
        if (!upload.isEmpty()) {
            return List.of(request.endsWith("add_entrants") ? "preview" : "name");
        }
        return hasBody()
                ? List.of()
                : settable().entrySet().stream()
                        .filter(field -> field.getValue().size() > trail().size()
                                && !pathParameters().contains(field.getKey()))
                        .map(Map.Entry::getKey)
                        .toList();
    }

    boolean hasBody() {
        return !method.equals("GET") && !method.equals("DELETE");
    }

    /** Whether it can be asked with no token. */
    boolean isPublic() {
        return request.equals("hello")
                || request.equals("matchmaking.ladder")
                || (method.equals("GET") && request.startsWith("tournament.") && !request.endsWith("check_lists"));
    }
}
