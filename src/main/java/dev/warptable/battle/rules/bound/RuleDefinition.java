package dev.warptable.battle.rules.bound;

import dev.warptable.battle.army.SpecialRule;
import dev.warptable.battle.rules.entry.RuleEntry;
import dev.warptable.content.FieldException;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A rule's entry, which binds each argument once. Safe for any number of matches and threads. */
public final class RuleDefinition {
    // Armies choose the arguments, and the core rules outlive them.
    private static final int MAX_KEPT = 64;

    private final RuleEntry entry;
    private final Map<String, Optional<BoundRule>> printed = new ConcurrentHashMap<>();

    public RuleDefinition(RuleEntry entry) {
        this.entry = entry;
    }

    public RuleEntry entry() {
        return entry;
    }

    /** Returns null if the rule cannot work with that argument: {@code Shrouded (X)} must not become a save on 0+. */
    public @Nullable BoundRule bind(SpecialRule listed) {
        String argument = entry.x() == null ? "" : listed.argument();
        Optional<BoundRule> known = printed.get(argument);
        if (known == null) {
            known = read(new SpecialRule(entry.example().name(), argument));
            if (printed.size() < MAX_KEPT) {
                printed.put(argument, known);
            }
        }
        return known.orElse(null);
    }

    private Optional<BoundRule> read(SpecialRule listed) {
        try {
            return Optional.ofNullable(entry.clauses(listed)).map(clauses -> new BoundRule(this, listed, clauses));
        } catch (FieldException outOfRange) {
            return Optional.empty();
        }
    }
}
