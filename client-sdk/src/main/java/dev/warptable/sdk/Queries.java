package dev.warptable.sdk;

import dev.warptable.proto.Query;

/** Builds the queries that several of the SDK's classes send. */
final class Queries {
    private Queries() {}

    static Query rules(String name) {
        return Query.newBuilder().setKind("rules").setName(name).build();
    }
}
