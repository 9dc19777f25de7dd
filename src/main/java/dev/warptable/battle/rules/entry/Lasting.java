package dev.warptable.battle.rules.entry;

import dev.warptable.battle.army.SpecialRule;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.pack.limits.PackLimits;
import dev.warptable.battle.rules.hook.Circumstance;
import dev.warptable.battle.rules.hook.Quantity;
import dev.warptable.battle.rules.hook.Step;
import dev.warptable.content.DiceExpression;
import dev.warptable.proto.battle.Duration;
import dev.warptable.proto.battle.Reroll;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An effect that stays on its target, as a special rule of each of its models. The same power never stacks with itself. */
public sealed interface Lasting extends Effect {
    Duration until();

    /** What it does while it lasts. */
    List<Clause> clauses();

    @Override
    default Stream<SpecialRule> givenRules() {
        return clauses().stream().flatMap(Clause::givenRules);
    }

    @Override
    default Stream<String> ruleNames() {
        return clauses().stream().flatMap(Clause::ruleNames);
    }

    /** The conditions that {@link Impose} names. Each is a core rule of the same name. */
    enum Ailment {
        NO_RUSH,
        NO_VOLLEY,
        HARD_TO_HIT,
        PERILOUS_STEPS,
        HINDERED_CHARGE,
        COOLED_WEAPONS
    }

    /** Any clauses, written as a special rule's are. The other lasting effects are shorthand for this one. */
    record Apply(List<Clause> effects, Duration until) implements Lasting {
        public Apply {
            PackLimits.count("effects", effects, 1, PackLimits.SHORT_LIST);
            PackLimits.require(
                    effects.stream()
                            .flatMap(clause -> clause.then().stream())
                            .noneMatch(effect -> effect instanceof Lasting || effect instanceof CompoundEffect),
                    "a lasting effect cannot set off another; grant a rule that does",
                    "effects");
        }

        @Override
        public List<Clause> clauses() {
            return effects;
        }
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

        @Override
        public List<Clause> clauses() {
            Map<String, Object> fields = new HashMap<>(Map.of("modify", stat, "add", by));
            if (plus != null) {
                fields.put("plus", plus);
            }
            if (manifesting) {
                fields.put("when", Map.of("during", Circumstance.MANIFESTING));
            }
            return List.of(Clause.of(fields));
        }
    }

    /** An invulnerable save, for models with none better. */
    record Ward(int save, Duration until) implements Lasting {
        public Ward {
            PackLimits.within("save", save, 2, 6);
        }

        @Override
        public List<Clause> clauses() {
            return List.of(Clause.of(Map.of("modify", Quantity.INVULNERABLE_SAVE, "base", save)));
        }
    }

    record ModifyWeapons(int strength, @Nullable WeaponFilter only, Duration until) implements Lasting {
        public ModifyWeapons {
            PackLimits.within("strength", strength, -10, 10);
        }

        @Override
        public List<Clause> clauses() {
            return List.of(Clause.of(Map.of("modify", Quantity.STRENGTH, "add", strength, "when", whenUsing(only))));
        }
    }

    /** Gives every model a special rule. */
    record Grant(SpecialRule rule, Duration until) implements Lasting {
        @Override
        public List<Clause> clauses() {
            return List.of(Clause.of(Map.of("gain", rule)));
        }
    }

    record GrantWeapons(SpecialRule rule, @Nullable WeaponFilter only, Duration until) implements Lasting {
        @Override
        public List<Clause> clauses() {
            return List.of(Clause.of(Map.of("gain", rule, "when", whenUsing(only))));
        }
    }

    record Impose(Ailment condition, Duration until) implements Lasting {
        @Override
        public List<Clause> clauses() {
            return List.of(Clause.of(Map.of("gain", condition)));
        }
    }

    /** The unit rolls its failed rolls of one sort once more. */
    record SecondChance(Reroll rolls, Duration until) implements Lasting {
        @Override
        public List<Clause> clauses() {
            return List.of(Clause.of(Map.of("allow", rolls.name())));
        }
    }

    /** After each initiative step, each unit that hit the target takes these hits. */
    record Retaliate(DiceExpression hits, int strength, Duration until) implements Lasting {
        public Retaliate {
            PackLimits.hits(hits);
            PackLimits.within("strength", strength, 1, 20);
        }

        @Override
        public List<Clause> clauses() {
            return List.of(Clause.of(Map.of(
                    "after",
                    Step.BEING_STRUCK,
                    "then",
                    Map.of("do", "hits", "hits", hits, "strength", strength, "damage", 1))));
        }
    }

    /** A label that filters can test. With {@code counts}, each one adds to those that the unit has. */
    record Mark(String name, boolean counts, Duration until) implements Lasting {
        public Mark {
            name = PackLimits.name("name", name);
        }

        @Override
        public List<Clause> clauses() {
            return List.of();
        }
    }

    private static Map<String, ?> whenUsing(@Nullable WeaponFilter only) {
        return Map.of("weapon", only == null ? Map.of() : only);
    }
}
