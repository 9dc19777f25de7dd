package dev.warptable.battle.rules.bound;

import dev.warptable.battle.army.SpecialRule;
import dev.warptable.battle.army.TypeRule;
import dev.warptable.battle.army.WeaponProfile;
import dev.warptable.battle.rules.entry.ArgumentKind;
import dev.warptable.battle.rules.entry.Clause;
import dev.warptable.battle.rules.entry.Effect;
import dev.warptable.battle.rules.entry.Gambit;
import dev.warptable.battle.rules.entry.RuleEntry;
import dev.warptable.content.Names;
import dev.warptable.proto.battle.GambitPart;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A special rule with its X filled in, or a power's lasting effect, which works as one. */
public final class BoundRule {
    private final @Nullable RuleDefinition definition;
    private final SpecialRule listed;
    private final String source;
    private final String key;
    private final String label;
    private final boolean psychic;
    private final List<Clause> written;
    private final List<BoundClause> clauses = new ArrayList<>();
    private final @Nullable ArgumentKind kind;
    private final @Nullable String variant;
    private final boolean ofWeapons;
    /** For a part of a Gambit, the rule by which its effects are numbered. */
    private @Nullable BoundRule whole;

    BoundRule(RuleDefinition definition, SpecialRule listed, List<Clause> written) {
        this(definition, listed, TypeRule.shortName(definition.entry().name()), false, written);
    }

    private BoundRule(
            @Nullable RuleDefinition definition,
            SpecialRule listed,
            String source,
            boolean psychic,
            List<Clause> written) {
        this.definition = definition;
        this.listed = listed;
        this.source = source;
        this.key = Names.key(listed.name());
        this.label = Names.key(source);
        this.psychic = psychic;
        this.written = written;
        this.kind = definition == null ? null : definition.entry().x();
        this.variant = kind == null || kind.isNumeric() ? null : kind.valueIn(listed);
        this.ofWeapons = definition != null
                && definition.entry().isOfWeapons()
                && (kind == null || !kind.isApartFromAttacks(listed));
        for (int i = 0; i < written.size(); i++) {
            int position = i;
            written.get(i)
                    .hooks()
                    .forEach(hook -> clauses.add(new BoundClause(this, position, hook, written.get(position))));
        }
    }

    /** A lasting effect, under the name of what caused it. No two of them are the same rule. */
    public static BoundRule lasting(String source, boolean psychic, List<Clause> clauses) {
        return new BoundRule(null, new SpecialRule(source.replaceAll("[()]", ""), ""), source, psychic, clauses);
    }

    /** The same rule with more clauses. */
    public BoundRule plus(List<Clause> more) {
        return more.isEmpty()
                ? this
                : new BoundRule(
                        definition,
                        listed,
                        source,
                        psychic,
                        Stream.concat(written.stream(), more.stream()).toList());
    }

    /** The same rule with another number as its X, or this one if it cannot take that. */
    public BoundRule withX(int x) {
        if (definition == null || kind == null || !kind.isNumeric() || x == x()) {
            return this;
        }
        String argument = kind == ArgumentKind.FACE ? Math.max(2, Math.min(6, x)) + "+" : Integer.toString(x);
        BoundRule other = definition.bind(new SpecialRule(listed.name(), argument));
        return other == null ? this : other.plus(written.subList(other.written.size(), written.size()));
    }

    /** As an army would list it, such as {@code Shred (5+)}. */
    public SpecialRule listed() {
        return listed;
    }

    /** The name under which its modifiers are shown. */
    public String source() {
        return source;
    }

    /** The key of its entry's name. */
    public String key() {
        return key;
    }

    /** The key that a condition knows its bearer by. */
    public String label() {
        return label;
    }

    public int x() {
        return listed.x();
    }

    /** Whether it is the effect of a psychic power. */
    public boolean isPsychic() {
        return psychic;
    }

    public List<BoundClause> clauses() {
        return clauses;
    }

    /** Every effect that its clauses can set off, in an order that a stored match may rely on. */
    public List<Effect> effects() {
        if (whole != null) {
            return whole.effects();
        }
        return Stream.concat(written.stream(), Stream.ofNullable(gambit()).flatMap(Gambit::clauses))
                .flatMap(clause -> clause.then().stream())
                .toList();
    }

    /** What it does when a duellist chooses it, if it is a Gambit. */
    public @Nullable Gambit gambit() {
        return definition == null ? null : definition.entry().gambit();
    }

    /** One part of its Gambit, as a rule of the same name. No two of these are the same rule, so they add up. */
    public BoundRule chosen(GambitPart part) {
        BoundRule rule = new BoundRule(
                null, listed, source, false, Objects.requireNonNull(gambit()).clauses(part));
        rule.whole = this;
        return rule;
    }

    /** Whether it works only in a weapon's attacks. */
    public boolean isOfWeapons() {
        return ofWeapons;
    }

    /** Whether a model's rule counts when the model uses this weapon, or none. */
    public boolean countsWith(@Nullable WeaponProfile weapon) {
        return definition == null
                || !ofWeapons
                || (weapon != null && definition.entry().of().contains(RuleEntry.Holder.of(weapon)));
    }

    /** Whether the two are one rule, of which only the stronger counts. */
    public boolean isSameRule(BoundRule other) {
        return this == other
                || (definition != null && definition == other.definition && Objects.equals(variant, other.variant));
    }

    /** Whether the two come from one entry whose X names kinds of model. */
    boolean differsOnlyInWhom(BoundRule other) {
        return kind == ArgumentKind.NAME && definition == other.definition;
    }

    public boolean isStrongerThan(BoundRule other) {
        return (kind == ArgumentKind.FACE || kind == ArgumentKind.LIMIT) ? x() < other.x() : x() > other.x();
    }
}
