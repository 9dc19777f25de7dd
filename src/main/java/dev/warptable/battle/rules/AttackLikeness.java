package dev.warptable.battle.rules;

import dev.warptable.battle.rules.bound.BoundClause;
import dev.warptable.battle.rules.bound.SpecialRules;
import dev.warptable.battle.rules.hook.Hook;
import dev.warptable.battle.rules.hook.Permission;
import dev.warptable.battle.rules.hook.Quantity;
import dev.warptable.battle.rules.hook.RuleChange;
import dev.warptable.battle.rules.hook.Step;
import dev.warptable.battle.state.Rolls;
import java.util.List;
import java.util.Objects;

/** Decides whether two models' attacks with one weapon meet the same rules, so that their dice can be rolled together. */
public final class AttackLikeness {
    private static final List<Hook> OF_AN_ATTACK = List.of(
            Quantity.FIREPOWER,
            Quantity.STRENGTH,
            Quantity.AP,
            Quantity.DAMAGE,
            Quantity.BLAST_SIZE,
            Quantity.SCATTER_DICE,
            Quantity.SCATTER_CORRECTION,
            Permission.STRIKE_SIDE,
            Step.OPENING_FIRE,
            Quantity.MISFIRE_ROLL,
            Quantity.HIT_ROLL,
            Quantity.CRITICAL_ROLL,
            Quantity.WOUND_ROLL,
            Quantity.FAILING_WOUND_ROLL,
            Quantity.EXTRA_DAMAGE_ROLL,
            Permission.AIM,
            Permission.PICK_CASUALTY,
            Permission.HIT_AUTOMATICALLY,
            Permission.ROLL_FOR_DAMAGE,
            Permission.LEAVE_FESTERING_WOUNDS,
            Permission.WOUND_AUTOMATICALLY,
            Permission.PENETRATE_ON_GLANCE,
            Permission.REROLL_HITS,
            Permission.REROLL_WOUNDS,
            Step.HIT_ROLLS,
            Step.HITS,
            Step.WOUNDS,
            Step.UNSAVED_WOUNDS,
            Step.LOSSES,
            Quantity.SHIELDS_COLLAPSED,
            Step.SLAYING,
            RuleChange.CHOOSE);

    private AttackLikeness() {}

    /** Each context is of a model with the weapon, against the same target. */
    public static boolean areAlike(RuleContext a, RuleContext b) {
        SpecialRules own = Objects.requireNonNull(a.self().model()).rules();
        SpecialRules weapon = Objects.requireNonNull(a.self().weapon()).rules();
        if (a.circumstances() != b.circumstances() || weapon.rangeBand(a.range()) != weapon.rangeBand(b.range())) {
            return false;
        }
        // Models of one sheet differ only by where they stand.
        if (own == Objects.requireNonNull(b.self().model()).rules()
                && !a.battle().lineup().rules().printed().tellsModelsApart()
                && own.rangeBand(a.range()) == own.rangeBand(b.range())
                && a.battle().granted().reachesAt(RuleChange.GAIN.index()) == 0
                && a.battle()
                        .granted()
                        .on(a.battle(), Objects.requireNonNull(a.self().model()))
                        .isEmpty()) {
            return true;
        }
        // A group has one skill, which a rule that only one of them has may yet raise, once weapons are declared.
        if (!own.at(Quantity.BS.index()).equals(b.self().model().rules().at(Quantity.BS.index()))) {
            return false;
        }
        RuleContext first = a.withDice(Rolls.D6, Rolls.D6);
        RuleContext second = b.withDice(Rolls.D6, Rolls.D6);
        for (Hook hook : OF_AN_ATTACK) {
            if (!areAlikeAt(hook, first, second)) {
                return false;
            }
        }
        return DefenceClauses.areAlike(first, second);
    }

    static boolean areAlikeAt(Hook hook, RuleContext a, RuleContext b) {
        List<BoundClause> ours = ClauseSearch.find(a, hook, hook.index());
        List<BoundClause> theirs = ClauseSearch.find(b, hook, hook.index());
        if (ours.size() != theirs.size()) {
            return false;
        }
        for (BoundClause clause : theirs) {
            boolean alike = (clause.varies() && hook instanceof Quantity quantity)
                    ? (ours.stream().anyMatch(clause::isSameClause)
                            && a.explain(quantity, 1).equals(b.explain(quantity, 1)))
                    : ours.contains(clause);
            if (!alike) {
                return false;
            }
        }
        return true;
    }
}
