package dev.warptable.server.support;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.api.condition.DisabledIfSystemProperty;

/** A test of the embedded database's file or its quirks, which is left out when the suite runs on PostgreSQL. */
@Retention(RetentionPolicy.RUNTIME)
@DisabledIfSystemProperty(named = "store", matches = "postgres")
public @interface SqliteOnly {}
