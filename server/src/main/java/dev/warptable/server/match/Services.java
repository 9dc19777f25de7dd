package dev.warptable.server.match;

import dev.warptable.server.limits.Limits;
import dev.warptable.server.limits.Workers;
import dev.warptable.server.store.Store;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.function.Supplier;

/** What all of a server's matches share. */
public record Services(
        Store store,
        Workers workers,
        Workers thinkers,
        Library library,
        Limits limits,
        Supplier<byte[]> diceSecrets,
        MeterRegistry meters) {}
