package dev.warptable.battle.army.stat;

import dev.warptable.content.Names;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A model's characteristics. A vehicle's hull points are its {@link #W}. */
public enum Stat {
    M,
    WS,
    BS,
    S,
    T,
    W,
    I,
    A,
    LD,
    CL,
    WP,
    IN,
    SAV,
    INV,
    FRONT,
    SIDE,
    REAR,
    CAPACITY;

    /** What powers, Phage and adjustments may add to or take from. */
    public static final List<Stat> CHANGEABLE = List.of(M, WS, BS, S, T, I, A, LD, CL, WP, IN);

    public static @Nullable Stat changeable(String heading) {
        String key = Names.key(heading).replace("toughness", "t").replace("strength", "s");
        return CHANGEABLE.stream()
                .filter(stat -> Names.same(stat.name(), key))
                .findFirst()
                .orElse(null);
    }
}
