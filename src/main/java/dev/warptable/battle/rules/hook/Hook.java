package dev.warptable.battle.rules.hook;

import dev.warptable.content.Names;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A point at which procedures ask the special rules. Each has a small number, by which rules are looked up. */
public sealed interface Hook permits Quantity, Permission, Step, RuleChange {
    int index();

    /** How many hooks there are. */
    static int count() {
        return RuleChange.END;
    }

    /** The quantity, permission or step of that name, if any. */
    static @Nullable Hook named(String name) {
        return Stream.<Hook>of(
                        Names.constant(Quantity.values(), name),
                        Names.constant(Permission.values(), name),
                        Names.constant(Step.values(), name))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }
}
