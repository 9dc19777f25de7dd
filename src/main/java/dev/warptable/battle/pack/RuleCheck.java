package dev.warptable.battle.pack;

import dev.warptable.battle.army.SpecialRule;
import dev.warptable.battle.pack.limits.PackLimits;
import dev.warptable.battle.rules.bound.RuleDefinition;
import dev.warptable.battle.rules.entry.Clause;
import dev.warptable.battle.rules.entry.Condition;
import dev.warptable.battle.rules.entry.ExtraStrike;
import dev.warptable.battle.rules.entry.Gambit;
import dev.warptable.battle.rules.entry.Lasting;
import dev.warptable.battle.rules.entry.RuleEntry;
import dev.warptable.battle.rules.entry.WeaponFilter;
import dev.warptable.content.FieldException;
import dev.warptable.content.Spelling;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Checks the clauses of a pack's rules and powers, and that every special rule which they name can work there. */
record RuleCheck(Rulebook rulebook) {
    void check(Pack added) {
        each("rules", added.rules(), this::check);
        each("powers", added.powers(), this::check);
    }

    void check(RuleEntry entry) {
        PackLimits.require(
                entry.listOnly() == entry.doesNothing(),
                "'" + entry.name()
                        + (entry.listOnly() ? "' is listOnly, so it can do nothing in play" : "' does nothing"));
        each("effects", Objects.requireNonNull(entry.clauses(entry.example())), clause -> {
            clause.givenRules().forEach(this::requireEnforced);
            clause.ruleNames().forEach(this::requireKnown);
            Stream.ofNullable(clause.strike()).forEach(this::requireMelee);
        });
        Gambit gambit = entry.gambit();
        if (gambit != null) {
            try {
                gambit.clauses().flatMap(Clause::givenRules).forEach(this::requireEnforced);
                Stream.concat(
                                gambit.clauses().flatMap(Clause::ruleNames),
                                gambit.conditions().flatMap(Condition::ruleNames))
                        .forEach(this::requireKnown);
            } catch (FieldException mistake) {
                throw mistake.under("gambit");
            }
        }
        each("gain", entry.gain(), this::requireEnforced);
        each(
                "choices",
                entry.choices(),
                choice -> choice.gifts()
                        .forEach(name -> PackLimits.require(
                                rulebook.knows(name) || rulebook.definition(name) != null,
                                "'" + name + "' is no rule, power or Gambit of a pack")));
        each("profile", entry.profile(), change -> each("gain", change.gain(), this::requireEnforced));
        each("weapons", entry.weapons(), weapons -> {
            Stream.ofNullable(weapons.only()).flatMap(WeaponFilter::ruleNames).forEach(this::requireKnown);
            each("gain", weapons.gain(), this::requireOfWeapons);
        });
    }

    private void check(Power power) {
        each("effects", power.effects(), effect -> {
            effect.givenRules().forEach(this::requireEnforced);
            effect.ruleNames().forEach(this::requireKnown);
            if (effect instanceof Lasting.GrantWeapons grant) {
                requireOfWeapons(grant.rule());
            }
        });
        each("when", power.when(), condition -> condition.ruleNames().forEach(this::requireKnown));
        each("unless", power.unless(), condition -> condition.ruleNames().forEach(this::requireKnown));
    }

    private RuleDefinition requireKnown(String name) {
        RuleDefinition definition = rulebook.definition(name);
        if (definition == null) {
            throw new FieldException("'" + name + "' is no enforced rule" + Spelling.hint(name, names()));
        }
        return definition;
    }

    private void requireMelee(ExtraStrike strike) {
        PackLimits.require(
                rulebook.pack().meleeProfile(strike.weapon()).isPresent(),
                "'" + strike.weapon() + "' is no melee weapon of a pack",
                "strike");
    }

    private Stream<String> names() {
        return Stream.concat(
                        CoreRules.DEFINITIONS.stream().map(RuleDefinition::entry), rulebook.pack().rules().stream())
                .map(RuleEntry::name);
    }

    private void requireEnforced(SpecialRule rule) {
        RuleDefinition definition = requireKnown(rule.name());
        PackLimits.require(
                definition.entry().x() == null || definition.bind(rule) != null,
                "'" + rule + "' needs another X, as in " + definition.entry().example());
    }

    private void requireOfWeapons(SpecialRule rule) {
        requireEnforced(rule);
        PackLimits.require(
                requireKnown(rule.name()).entry().isOfWeapons(), "'" + rule + "' is no enforced rule of weapons");
    }

    private static <T> void each(String field, List<T> items, Consumer<T> check) {
        for (int i = 0; i < items.size(); i++) {
            try {
                check.accept(items.get(i));
            } catch (FieldException mistake) {
                throw mistake.under(field, i);
            }
        }
    }
}
