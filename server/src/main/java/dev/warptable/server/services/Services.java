package dev.warptable.server.services;

import dev.warptable.server.content.RulesetRegistry;
import dev.warptable.server.limits.Limits;
import dev.warptable.server.limits.Workers;
import dev.warptable.server.store.Store;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.function.Supplier;

/**
 * What all of a server's matches share.
 *
 * @param heavyRules plays the commands of outsize matches, which then hold up only each other
 */
public record Services(
        Store store,
        Workers workers,
        Workers thinkers,
        Workers heavyRules,
        RulesetRegistry rulesets,
        Limits limits,
        Supplier<byte[]> diceSecrets,
        MeterRegistry meters) {}
