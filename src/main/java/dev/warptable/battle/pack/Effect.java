package dev.warptable.battle.pack;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.warptable.battle.army.Rule;
import dev.warptable.battle.army.SpecialRule;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.content.DiceExpression;
import dev.warptable.content.FieldException;
import dev.warptable.proto.battle.Duration;
import dev.warptable.proto.battle.Reroll;
import dev.warptable.proto.battle.Status;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One thing that a power does to a unit. Every power is a list of these. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "do")
@JsonSubTypes({
    @JsonSubTypes.Type(value = Effect.Modify.class, name = "modify"),
    @JsonSubTypes.Type(value = Effect.Ward.class, name = "ward"),
    @JsonSubTypes.Type(value = Effect.ModifyWeapons.class, name = "modify-weapons"),
    @JsonSubTypes.Type(value = Effect.Grant.class, name = "grant"),
    @JsonSubTypes.Type(value = Effect.GrantWeapons.class, name = "grant-weapons"),
    @JsonSubTypes.Type(value = Effect.Impose.class, name = "impose"),
    @JsonSubTypes.Type(value = Effect.SecondChance.class, name = "reroll"),
    @JsonSubTypes.Type(value = Effect.Retaliate.class, name = "retaliate"),
    @JsonSubTypes.Type(value = Effect.ClearStatuses.class, name = "clear-statuses"),
    @JsonSubTypes.Type(value = Effect.RemoveStatus.class, name = "remove-status"),
    @JsonSubTypes.Type(value = Effect.Inflict.class, name = "status"),
    @JsonSubTypes.Type(value = Effect.Retreat.class, name = "fall-back"),
    @JsonSubTypes.Type(value = Effect.Smite.class, name = "hits"),
    @JsonSubTypes.Type(value = Effect.Heal.class, name = "heal"),
    @JsonSubTypes.Type(value = Effect.Restore.class, name = "restore"),
    @JsonSubTypes.Type(value = Effect.Recover.class, name = "recover"),
    @JsonSubTypes.Type(value = Effect.DestroyWeapon.class, name = "destroy-weapon"),
    @JsonSubTypes.Type(value = Effect.Withdraw.class, name = "withdraw"),
    @JsonSubTypes.Type(value = Effect.Summon.class, name = "summon"),
    @JsonSubTypes.Type(value = Effect.Imperil.class, name = "perils")
})
public sealed interface Effect {
    int MAX_HITS = 30;

    /** An effect that stays on its target. The same power never stacks with itself. */
    sealed interface Lasting extends Effect {
        Duration until();
    }

    enum Condition {
        NO_RUSH,
        NO_VOLLEY,
        /** Shooting at the unit is snap shots. */
        HARD_TO_HIT,
        /** Each model tests for dangerous terrain on its first move of each phase. */
        PERILOUS_STEPS,
        /** Its set-up move is at most 1 inch, and it keeps the lower charge die. */
        HINDERED_CHARGE,
        /** The X of its weapons' Overload is 1 lower. */
        COOLED_WEAPONS
    }

    /** Adds {@code by} and, if named, another of the model's characteristics. With {@code manifesting}, only for Manifestation Checks. */
    record Modify(Stat stat, int by, @Nullable Stat plus, boolean manifesting, Duration until) implements Lasting {
        public Modify {
            PackLimits.within("by", by, -10, 10);
            PackLimits.require(
                    Stat.CHANGEABLE.contains(stat), "stat must be one of " + Stat.CHANGEABLE + ", not " + stat, "stat");
            PackLimits.require(
                    plus == null || Stat.CHANGEABLE.contains(plus),
                    "plus must be one of " + Stat.CHANGEABLE + ", not " + plus,
                    "plus");
        }
    }

    /** An invulnerable save, for models with none better. */
    record Ward(int save, Duration until) implements Lasting {
        public Ward {
            PackLimits.within("save", save, 2, 6);
        }
    }

    record ModifyWeapons(int strength, @Nullable WeaponFilter only, Duration until) implements Lasting {
        public ModifyWeapons {
            PackLimits.within("strength", strength, -10, 10);
        }
    }

    /** Gives every model a special rule. */
    record Grant(SpecialRule rule, Duration until) implements Lasting {
        public Grant {
            requireOneOf(rule, EnumSet.of(Rule.AFLAME, Rule.ETERNAL_WARRIOR, Rule.FEEL_NO_PAIN, Rule.SHROUDED));
        }
    }

    record GrantWeapons(SpecialRule rule, @Nullable WeaponFilter only, Duration until) implements Lasting {
        public GrantWeapons {
            requireOneOf(
                    rule,
                    EnumSet.of(
                            Rule.ARMOURBANE,
                            Rule.BREACHING,
                            Rule.CRITICAL_HIT,
                            Rule.DEFLAGRATE,
                            Rule.PANIC,
                            Rule.PHAGE,
                            Rule.PINNING,
                            Rule.POISONED,
                            Rule.PRECISION,
                            Rule.RENDING,
                            Rule.SHOCK,
                            Rule.SHRED,
                            Rule.STUN,
                            Rule.SUPPRESSIVE));
        }
    }

    record Impose(Condition condition, Duration until) implements Lasting {}

    /** The unit rolls its failed rolls of one sort once more. */
    record SecondChance(Reroll rolls, Duration until) implements Lasting {}

    /** After each initiative step, each unit that hit the target takes these hits. */
    record Retaliate(DiceExpression hits, int strength, Duration until) implements Lasting {
        public Retaliate {
            PackLimits.hits(hits);
            PackLimits.within("strength", strength, 1, 20);
        }
    }

    record ClearStatuses() implements Effect {}

    /** One status, of the caster's choice. */
    record RemoveStatus() implements Effect {}

    /** With {@code check}, the unit avoids the status by passing the usual check; {@code unmodified} ignores Fear and powers. */
    record Inflict(Status status, boolean check, boolean unmodified) implements Effect {}

    record Retreat() implements Effect {}

    /** Hits that roll to wound and are saved as usual, without cover. An {@code ap} of 0 is none. */
    record Smite(DiceExpression hits, int strength, int ap, int damage) implements Effect {
        public Smite {
            PackLimits.hits(hits);
            PackLimits.within("strength", strength, 1, 20);
            PackLimits.within("ap", ap, 0, 6);
            PackLimits.within("damage", damage, 1, 20);
        }
    }

    /** One model of the caster's choice regains wounds, up to its own. */
    record Heal(int wounds) implements Effect {
        public Heal {
            PackLimits.within("wounds", wounds, 1, 20);
        }
    }

    /** One casualty of the attack in progress returns on this roll of a D6. */
    record Restore(int on) implements Effect {
        public Restore {
            PackLimits.within("on", on, 2, 6);
        }
    }

    /** Each model that the attack in progress has hurt, other than a Medic, regains a wound on the X of the user's Medic rule. */
    record Recover() implements Effect {}

    /** Destroys one weapon of the caster's choice: a psychic one with {@code psychic}, and never one without. */
    record DestroyWeapon(boolean psychic) implements Effect {}

    /** The unit goes into Reserves. */
    record Withdraw() implements Effect {}

    /** The unit, which is in Reserves, passes its roll. */
    record Summon() implements Effect {}

    /** The unit suffers Perils of the Warp, on one D6. */
    record Imperil() implements Effect {}

    private static void requireOneOf(SpecialRule rule, Set<Rule> allowed) {
        if (!allowed.contains(rule.rule())) {
            throw new FieldException(
                    "'" + rule + "' cannot be granted here (choose from "
                            + allowed.stream().map(Rule::title).toList() + ")",
                    "rule");
        }
    }
}
