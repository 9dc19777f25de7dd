package dev.warptable.battle.rules.entry;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.warptable.battle.army.ArmyLimits;
import dev.warptable.battle.army.SpecialRule;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.pack.limits.PackLimits;
import dev.warptable.battle.rules.hook.Hook;
import dev.warptable.battle.rules.hook.Permission;
import dev.warptable.battle.rules.hook.Quantity;
import dev.warptable.battle.rules.hook.RuleChange;
import dev.warptable.battle.rules.hook.Step;
import dev.warptable.content.Names;
import dev.warptable.content.Packs;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a special rule does. It has exactly one of {@code modify}, {@code allow}, {@code forbid}, {@code gain},
 * {@code ignore}, {@code adjust}, {@code choose} and {@code after}.
 *
 * @param adjust a rule whose X is changed by the operations
 * @param ignore rules that do not affect the model, or with {@code about} do not at those hooks
 * @param choose rules of which the attacker gives the weapon one, for each shooting attack
 * @param base takes the place of the printed value, if it is better
 * @param halve the value is halved, and rounded this way
 * @param plus a printed characteristic of the affected model, which is added
 * @param floor modifiers do not lower the value below this
 * @param then the effects that follow the step
 * @param strike a melee attack that follows the step
 * @param option what the unit chooses, with the step {@code aftermath}
 * @param onSelf they fall on the affected unit, not on the other
 * @param roll they follow only on this face of a D6
 * @param reach whom it affects; the bearer's unit if {@code needs} is given, and otherwise the bearer
 * @param within for friends and enemies, the most inches from the bearer; 0 is any distance
 * @param beyond with {@code ignore}, only where the ignored rule's bearer is more than so many inches from the unit
 * @param needs how many of the unit's models must have the rule
 * @param when conditions that must all hold
 * @param unless conditions of which none may hold
 * @param reason what a player is told when it forbids something
 */
public record Clause(
        @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
        List<Quantity> modify,

        @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
        List<Permission> allow,

        @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
        List<Permission> forbid,

        @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
        List<SpecialRule> gain,

        @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
        List<String> ignore,

        @Nullable String adjust,
        List<SpecialRule> choose,
        @Nullable Step after,
        @Nullable Amount base,
        @Nullable Integer times,
        @Nullable Rounding halve,
        @Nullable Amount add,
        @Nullable Stat plus,
        @Nullable Amount set,
        @Nullable Integer floor,
        @Nullable Amount atLeast,
        @Nullable Amount atMost,

        @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
        List<String> about,

        @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
        List<Effect> then,

        @Nullable ExtraStrike strike,
        @Nullable AftermathOption option,
        boolean onSelf,
        int roll,
        @JsonProperty("for") @Nullable Reach reach,
        int within,
        int beyond,
        @Nullable Quorum needs,

        @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
        List<Condition> when,

        @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
        List<Condition> unless,

        @Nullable String reason) {
    private static final int MAX_FACTOR = 10;

    /** How many of a unit's models must have a rule. With more than one, the weakest X among them counts. */
    public enum Quorum {
        ANY,
        MOST,
        ALL
    }

    /** Which way a half is rounded. */
    public enum Rounding {
        UP,
        DOWN
    }

    public Clause {
        PackLimits.shortLists(Map.of(
                "modify", modify, "allow", allow, "forbid", forbid, "gain", gain, "choose", choose, "then", then,
                "when", when, "unless", unless));
        ignore = PackLimits.names("ignore", ignore);
        about = PackLimits.names("about", about);
        adjust = adjust == null ? null : PackLimits.name("adjust", adjust);
        reason = reason == null ? null : PackLimits.text("reason", reason);
        long kinds = Stream.of(modify, allow, forbid, gain, ignore, choose)
                        .filter(list -> !list.isEmpty())
                        .count()
                + Stream.of(adjust, after).filter(Objects::nonNull).count();
        PackLimits.require(
                kinds == 1,
                "an effect needs exactly one of modify, allow, forbid, gain, ignore, adjust, choose and after");

        PackLimits.require(
                (!modify.isEmpty() || adjust != null)
                        == Stream.of(base, times, halve, add, plus, set, floor, atLeast, atMost)
                                .anyMatch(Objects::nonNull),
                "modify and adjust, and only they, take one or more of base, times, halve, add, plus, set, floor, atLeast and atMost");
        Amount.requireModest(Objects.requireNonNullElse(floor, 0));
        // Otherwise finding a characteristic could mean finding it again.
        PackLimits.require(
                parts(base, add, set, atLeast, atMost).noneMatch(Amount::asksRules)
                        || (adjust == null
                                && Stat.CHANGEABLE.stream().map(Quantity::of).noneMatch(modify::contains)),
                "a characteristic or an X cannot depend on a characteristic as it is now, except on W");
        PackLimits.require(
                halve == null || modify.stream().allMatch(quantity -> quantity.scale() == Quantity.Scale.NUMBER),
                "a roll or an AP cannot be halved",
                "halve");
        PackLimits.within("times", Objects.requireNonNullElse(times, 1), 0, MAX_FACTOR);
        PackLimits.require(
                times == null || modify.stream().noneMatch(quantity -> quantity.scale() == Quantity.Scale.FACE),
                "a roll cannot be multiplied",
                "times");

        allow.forEach(permission -> PackLimits.require(
                !permission.isUsual(),
                "'" + Names.of(permission) + "' is allowed anyway; to lift a ban, ignore the rule that forbids it",
                "allow"));
        about.forEach(hook -> PackLimits.require(
                Hook.named(hook) != null, "'" + hook + "' is no quantity, permission or step", "about"));
        PackLimits.require(about.isEmpty() || !ignore.isEmpty(), "about goes only with ignore", "about");
        PackLimits.within("beyond", beyond, 0, ArmyLimits.RANGE);
        PackLimits.require(beyond == 0 || !ignore.isEmpty(), "beyond goes only with ignore", "beyond");
        PackLimits.require(reason == null || !forbid.isEmpty(), "reason goes only with forbid", "reason");

        PackLimits.require(
                after == null ? then.isEmpty() && roll == 0 && !onSelf : !then.isEmpty() || strike != null,
                "after needs then, and then, roll and onSelf need after");
        PackLimits.require(
                (after == Step.AFTERMATH) == (option != null), "option and 'after: aftermath' go together", "option");
        if (strike != null) {
            strike.requireFits(after, option);
            PackLimits.require(roll == 0 || option != null, "a strike waits on a roll only in an option", "roll");
        }
        PackLimits.within("roll", roll, 0, 6);
        for (int i = 0; i < then.size(); i++) {
            PackLimits.require(
                    !then.get(i).needsAWindow(),
                    "only a power can have this effect, since it needs a window",
                    "then",
                    i);
        }

        PackLimits.within("within", within, 0, ArmyLimits.RANGE);
        PackLimits.require(
                within == 0 || reach == Reach.FRIENDS || reach == Reach.ENEMIES,
                "within goes only with 'for: friends' and 'for: enemies'; for the range of an attack, put it under when",
                "within");
        PackLimits.require(
                needs == null || reach == null || reach == Reach.UNIT || reach == Reach.OTHER,
                "needs goes only with 'for: unit' and 'for: other'",
                "needs");
        PackLimits.require(
                !modify.contains(Quantity.REACTION_POINTS) || (reach != null && reach.isAura() && within == 0),
                "reaction points are an army's, so they need 'for: army', 'for: friends' or 'for: enemies', at any distance",
                "modify");
    }

    /** Reads a clause from its fields, as a pack would give them. */
    public static Clause of(Map<String, ?> fields) {
        return Packs.field(fields, Clause.class);
    }

    /** Whom it affects, with the default filled in. */
    public Reach affects() {
        return reach != null ? reach : needs == null ? Reach.MODEL : Reach.UNIT;
    }

    public Stream<Hook> hooks() {
        return Stream.<Stream<? extends Hook>>of(
                        modify.stream(),
                        allow.stream(),
                        forbid.stream(),
                        Stream.ofNullable(after),
                        Stream.of(RuleChange.GAIN).filter(hook -> !gain.isEmpty()),
                        Stream.of(RuleChange.IGNORE).filter(hook -> !ignore.isEmpty()),
                        Stream.of(RuleChange.ADJUST).filter(hook -> adjust != null),
                        Stream.of(RuleChange.CHOOSE).filter(hook -> !choose.isEmpty()))
                .flatMap(hooks -> hooks);
    }

    /** Its operands that may depend on the moment, with their parts. */
    public Stream<Amount> amounts() {
        return parts(base, add, set, atLeast, atMost);
    }

    private static Stream<Amount> parts(@Nullable Amount... amounts) {
        return Stream.of(amounts).filter(Objects::nonNull).flatMap(Amount::parts);
    }

    public Stream<Condition> conditions() {
        return Stream.concat(when.stream(), unless.stream());
    }

    /** The rules that it gives, itself or through its effects. */
    public Stream<SpecialRule> givenRules() {
        return Stream.of(gain.stream(), choose.stream(), then.stream().flatMap(Effect::givenRules))
                .flatMap(rules -> rules);
    }

    /** The rules that it speaks of without giving them. */
    public Stream<String> ruleNames() {
        return Stream.of(
                        ignore.stream(),
                        Stream.ofNullable(adjust),
                        conditions().flatMap(Condition::ruleNames),
                        amounts().flatMap(amount -> Stream.ofNullable(amount.rule())),
                        then.stream().flatMap(Effect::ruleNames))
                .flatMap(names -> names);
    }
}
