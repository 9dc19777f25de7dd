package dev.warptable.battle.pack;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.warptable.battle.army.Rule;
import dev.warptable.battle.army.SpecialRule;
import dev.warptable.battle.army.Stat;
import dev.warptable.proto.battle.Duration;
import dev.warptable.proto.battle.Status;
import java.util.EnumSet;
import java.util.Set;

/** One thing that a power does to a unit. Every power is a list of these. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "do")
@JsonSubTypes({
    @JsonSubTypes.Type(value = Effect.Modify.class, name = "modify"),
    @JsonSubTypes.Type(value = Effect.ModifyWeapons.class, name = "modify-weapons"),
    @JsonSubTypes.Type(value = Effect.Grant.class, name = "grant"),
    @JsonSubTypes.Type(value = Effect.GrantWeapons.class, name = "grant-weapons"),
    @JsonSubTypes.Type(value = Effect.ClearStatuses.class, name = "clear-statuses"),
    @JsonSubTypes.Type(value = Effect.Inflict.class, name = "status"),
    @JsonSubTypes.Type(value = Effect.Retreat.class, name = "fall-back"),
    @JsonSubTypes.Type(value = Effect.Restore.class, name = "restore"),
    @JsonSubTypes.Type(value = Effect.DestroyWeapon.class, name = "destroy-weapon"),
    @JsonSubTypes.Type(value = Effect.Withdraw.class, name = "withdraw"),
    @JsonSubTypes.Type(value = Effect.Imperil.class, name = "perils")
})
public sealed interface Effect {
    /** An effect that stays on its target. The same power never stacks with itself. */
    sealed interface Lasting extends Effect {
        Duration until();
    }

    /** With {@code manifesting}, only for Manifestation Checks. */
    record Modify(Stat stat, int by, boolean manifesting, Duration until) implements Lasting {
        public Modify {
            Bounds.within("by", by, -10, 10);
            if (!EnumSet.of(Stat.M, Stat.BS, Stat.T, Stat.I, Stat.LD, Stat.CL, Stat.WP)
                    .contains(stat)) {
                throw new IllegalArgumentException("stat must be M, BS, T, I, LD, CL or WP, not " + stat);
            }
        }
    }

    /** Changes the strength of ranged weapons; with {@code psychic}, of psychic ones only. */
    record ModifyWeapons(int strength, boolean psychic, Duration until) implements Lasting {
        public ModifyWeapons {
            Bounds.within("strength", strength, -10, 10);
        }
    }

    /** Gives every model a special rule. */
    record Grant(SpecialRule rule, Duration until) implements Lasting {
        public Grant {
            requireOneOf(rule, EnumSet.of(Rule.SHROUDED, Rule.FEEL_NO_PAIN, Rule.ETERNAL_WARRIOR));
        }
    }

    /** Gives every ranged weapon a special rule. */
    record GrantWeapons(SpecialRule rule, Duration until) implements Lasting {
        public GrantWeapons {
            requireOneOf(
                    rule,
                    EnumSet.of(
                            Rule.ARMOURBANE,
                            Rule.BREACHING,
                            Rule.CRITICAL_HIT,
                            Rule.DEFLAGRATE,
                            Rule.PANIC,
                            Rule.PINNING,
                            Rule.POISONED,
                            Rule.PRECISION,
                            Rule.RENDING,
                            Rule.SHRED,
                            Rule.STUN,
                            Rule.SUPPRESSIVE));
        }
    }

    record ClearStatuses() implements Effect {}

    /** With {@code check}, the unit avoids the status by passing the usual check; {@code unmodified} ignores Fear and powers. */
    record Inflict(Status status, boolean check, boolean unmodified) implements Effect {}

    record Retreat() implements Effect {}

    /** One casualty of the attack in progress returns on this roll of a D6. */
    record Restore(int on) implements Effect {
        public Restore {
            Bounds.within("on", on, 2, 6);
        }
    }

    /** Destroys one ranged weapon of the caster's choice: a psychic one with {@code psychic}, and never one without. */
    record DestroyWeapon(boolean psychic) implements Effect {}

    /** The unit goes into Reserves. */
    record Withdraw() implements Effect {}

    /** The unit suffers Perils of the Warp, on one D6. */
    record Imperil() implements Effect {}

    private static void requireOneOf(SpecialRule rule, Set<Rule> allowed) {
        if (!allowed.contains(rule.rule())) {
            throw new IllegalArgumentException("'" + rule + "' cannot be granted here (choose from "
                    + allowed.stream().map(Rule::title).toList() + ")");
        }
    }
}
