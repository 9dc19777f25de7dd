package dev.warptable.battle.rules.entry;

import com.fasterxml.jackson.annotation.JsonFormat;
import dev.warptable.battle.army.ArmyLimits;
import dev.warptable.battle.army.RangedProfile;
import dev.warptable.battle.army.SpecialRule;
import dev.warptable.battle.army.SubType;
import dev.warptable.battle.army.TypeRule;
import dev.warptable.battle.army.WeaponProfile;
import dev.warptable.battle.pack.limits.PackLimits;
import dev.warptable.content.FieldException;
import dev.warptable.content.Names;
import dev.warptable.proto.battle.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A special rule, a faction rule or an item of wargear: all that it does, and its text. A model has a pack's entry when
 * the name is among its rules, traits, wargear, weapons or disciplines, or among its army's rules. A weapon has it when
 * the name is among the weapon's rules.
 *
 * @param text what it does, in a sentence or two
 * @param ruling how the server reads a point that the book leaves unclear
 * @param x the kind of its argument, if it takes one
 * @param of what can have it; a model if none is given. A rule of weapons works only in their attacks, and on a model
 *     it counts for each weapon that it fits
 * @param effects its clauses
 * @param gambit what it does when a duellist chooses it, if it is a Gambit
 * @param listOnly it matters only while an army list is built
 * @param separate each model that has it plays as a unit of its own
 * @param trait only for models with this trait
 * @param gain rules that it gives
 * @param invulnerable a save for models with none better, or 0
 * @param subTypes sub-types that it adds
 * @param powers powers and reactions that it gives
 * @param traits traits that it adds
 * @param disciplines psychic disciplines that it gives
 * @param profile changes to what its models are printed with
 * @param choices what is chosen once for all the army's models that have it
 * @param notEnforced its parts that play lacks, which are listed to the players
 */
public record RuleEntry(
        String name,
        List<String> aliases,
        @Nullable String text,
        @Nullable String ruling,
        @Nullable ArgumentKind x,

        @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
        List<Holder> of,

        List<ClauseTemplate> effects,
        @Nullable Gambit gambit,
        boolean listOnly,
        boolean separate,
        @Nullable String trait,
        List<SpecialRule> gain,
        int invulnerable,
        Set<SubType> subTypes,
        List<String> powers,
        List<ForWeapons> weapons,
        List<String> traits,
        List<String> disciplines,

        @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
        List<ProfileChange> profile,

        List<ArmyChoice> choices,

        List<String> notEnforced) {
    /** What can have a rule. */
    public enum Holder {
        MODEL,
        RANGED,
        MELEE,
        /** A model that gains it in play. A roster may mention it, but that does nothing. */
        STATE;

        public static Holder of(WeaponProfile profile) {
            return profile instanceof RangedProfile ? RANGED : MELEE;
        }
    }

    /** Rules for some or all of a model's weapons. */
    public record ForWeapons(@Nullable WeaponFilter only, List<SpecialRule> gain) {
        public ForWeapons {
            PackLimits.count("gain", gain, 0, ArmyLimits.NAMES_IN_LIST);
        }
    }

    public RuleEntry {
        name = PackLimits.name("name", name);
        aliases = PackLimits.names("aliases", aliases);
        text = text == null ? null : PackLimits.text("text", text);
        ruling = ruling == null ? null : PackLimits.text("ruling", ruling);
        of = of.isEmpty() ? List.of(Holder.MODEL) : of.stream().distinct().toList();
        powers = PackLimits.names("powers", powers);
        traits = PackLimits.names("traits", traits);
        disciplines = PackLimits.names("disciplines", disciplines);
        PackLimits.shortLists(Map.of("profile", profile, "choices", choices));
        notEnforced = PackLimits.names("notEnforced", notEnforced);
        PackLimits.require(
                gambit == null || (x == null && of.equals(List.of(Holder.MODEL))),
                "a Gambit takes no X, and only a model can have it",
                "gambit");
        PackLimits.shortLists(Map.of("effects", effects, "gain", gain, "weapons", weapons));
        PackLimits.require(
                invulnerable == 0 || (invulnerable >= 2 && invulnerable <= 6),
                "invulnerable must be 2 to 6",
                "invulnerable");
    }

    /** Its clauses with an argument filled in, or null if that is not of its kind. Throws a {@link FieldException}. */
    public @Nullable List<Clause> clauses(SpecialRule listed) {
        String value = x == null ? null : x.valueIn(listed);
        if (x != null && value == null) {
            return null;
        }
        List<Clause> clauses = new ArrayList<>();
        for (ClauseTemplate effect : effects) {
            try {
                clauses.add(effect.bind(value, listed.argument()));
            } catch (FieldException mistake) {
                throw mistake.under("effects", clauses.size());
            }
        }
        return clauses;
    }

    /** The rule as an army might list it. */
    public SpecialRule example() {
        return new SpecialRule(name.replaceAll("[()]", ""), x == null ? "" : x.example());
    }

    /** What its shorthand fields do, as clauses, for when it is gained in play and not printed on a card. */
    public List<Clause> shorthandClauses() {
        List<Clause> clauses = new ArrayList<>();
        Stream.concat(gain.stream(), subTypes.stream().sorted().map(TypeRule::of))
                .forEach(rule -> clauses.add(Clause.of(Map.of("gain", rule))));
        if (invulnerable > 0) {
            clauses.add(new Lasting.Ward(invulnerable, Duration.DURATION_BATTLE)
                    .clauses()
                    .get(0));
        }
        weapons.forEach(some -> some.gain.forEach(
                rule -> clauses.addAll(new Lasting.GrantWeapons(rule, some.only, Duration.DURATION_BATTLE).clauses())));
        return clauses;
    }

    public boolean isState() {
        return of.contains(Holder.STATE);
    }

    /** Whether it has clauses, its own or a Gambit's. */
    public boolean hasClauses() {
        return !effects.isEmpty() || gambit != null;
    }

    public boolean isCommonGambit() {
        return gambit != null && gambit.common();
    }

    public boolean isOfWeapons() {
        return of.contains(Holder.RANGED) || of.contains(Holder.MELEE);
    }

    public boolean doesNothing() {
        return !separate
                && gambit == null
                && effects.size()
                                + invulnerable
                                + subTypes.size()
                                + gain.size()
                                + powers.size()
                                + weapons.size()
                                + traits.size()
                                + disciplines.size()
                                + profile.size()
                                + choices.size()
                        == 0;
    }

    /** The keys of its name and of its aliases. */
    public Stream<String> keys() {
        return Stream.concat(Stream.of(name), aliases.stream()).map(Names::key);
    }
}
