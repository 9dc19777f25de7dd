package dev.warptable.battle.rules;

import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.rules.bound.BoundClause;
import dev.warptable.battle.rules.bound.BoundRule;
import dev.warptable.battle.rules.entry.Clause;
import dev.warptable.battle.rules.entry.CompoundEffect;
import dev.warptable.battle.rules.entry.Effect;
import dev.warptable.battle.rules.hook.Circumstance;
import dev.warptable.battle.rules.hook.Step;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.Duels;
import dev.warptable.battle.state.EffectUse;
import dev.warptable.battle.state.Rolls;
import dev.warptable.proto.battle.RollKind;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;

/** Sets off the effects that special rules have after a step. */
public final class Triggers {
    private static final Comparator<BoundClause> BY_NAME =
            Comparator.comparing(clause -> clause.rule().key());

    private static final int MOST_IN_A_TURN = 10;

    private Triggers() {}

    /** Sets off the step for each unit on the table, the Active player's first. */
    public static void fireForEach(Battle battle, Step step) {
        fireForEach(battle, step, battle.activeSeat());
        fireForEach(battle, step, battle.reactiveSeat());
    }

    /** The same for one player's units. */
    public static void fireForEach(Battle battle, Step step, int seat) {
        if (!HooksInPlay.include(battle, step)) {
            return;
        }
        for (UnitCard unit : battle.lineup().units(seat)) {
            if (step == Step.BATTLE_START ? !battle.standing(unit).isEmpty() : battle.onTable(unit)) {
                fire(RuleContext.of(battle, unit), step);
            }
        }
    }

    /** For a step outside any attack. */
    public static boolean fire(RuleContext context, Step step) {
        return fire(context, step, 0, 1, false, List.of());
    }

    /**
     * Carries out the effects, rule by rule in order of name, and returns whether there were any. Hits that come from
     * nobody set off no hits with rules, so effects cannot chain for ever. The last four are as in {@link EffectUse.Occasion}.
     */
    public static boolean fire(
            RuleContext context, Step step, int attack, int times, boolean deferred, List<Integer> spared) {
        List<BoundClause> clauses =
                context.self().unit() == null && context.self().extra().isEmpty()
                        ? List.of()
                        : ClauseSearch.find(context, step, step.index());
        if (clauses.isEmpty()) {
            return false;
        }
        List<Integer> safe =
                context.isDuring(Circumstance.CHALLENGE) ? new Duels(context.battle()).bystanders() : spared;
        EffectUse.Occasion occasion =
                new EffectUse.Occasion(context.circumstances(), attack, context.combat(), times, deferred, safe);
        clauses.stream().sorted(BY_NAME).forEach(clause -> fire(context, step, clause, occasion));
        return true;
    }

    /** For a step that effects can bring about again. It sets off those of the chosen rules only so often for a unit in a player turn. */
    public static void fireSparingly(RuleContext context, Step step, Predicate<BoundRule> chosen) {
        Battle battle = context.battle();
        UnitCard unit = Objects.requireNonNull(context.self().unit());
        List<BoundClause> clauses = find(context, step).stream()
                .filter(clause -> chosen.test(clause.rule()))
                .sorted(BY_NAME)
                .toList();
        if (!clauses.isEmpty() && battle.uses(unit, step.name()) < MOST_IN_A_TURN) {
            battle.use(unit, step.name());
            clauses.forEach(clause -> fire(context, step, clause, EffectUse.Occasion.NONE));
        }
    }

    /** The clauses that follow the step, for a procedure that carries them out itself. Callers must not change the list. */
    public static List<BoundClause> find(RuleContext context, Step step) {
        return ClauseSearch.find(context, step, step.index());
    }

    /** Carries out the effects of one clause on the context's other unit, with no roll. */
    public static void apply(RuleContext context, BoundClause clause) {
        apply(
                context,
                clause,
                Objects.requireNonNull(context.self().unit()),
                Objects.requireNonNull(context.other().unit()),
                EffectUse.Occasion.NONE);
    }

    private static void fire(RuleContext context, Step step, BoundClause bound, EffectUse.Occasion occasion) {
        Battle battle = context.battle();
        Clause clause = bound.clause();
        BoundRule rule = bound.rule();
        boolean onOther = step.hasOther() && !clause.onSelf();
        UnitCard target = (onOther ? context.other() : context.self()).unit();
        if (target == null || (context.self().unit() == null && dealsHitsWithRules(clause))) {
            return;
        }
        UnitCard roller = Objects.requireNonNullElseGet(
                context.self().unit(),
                () -> battle.lineup().units(Battle.enemyOf(target.seat())).get(0));
        if (clause.roll() > 0 && !Rolls.test(battle, RollKind.ROLL_KIND_POWER, roller, clause.roll(), rule.source())) {
            return;
        }
        apply(context, bound, roller, target, onOther ? occasion : occasion.elsewhere(occasion.combat() != 0));
    }

    private static void apply(
            RuleContext context, BoundClause bound, UnitCard roller, UnitCard target, EffectUse.Occasion occasion) {
        Battle battle = context.battle();
        Clause clause = bound.clause();
        BoundRule rule = bound.rule();
        boolean waits = clause.then().stream().anyMatch(CompoundEffect.class::isInstance);
        for (Effect effect : clause.then()) {
            EffectUse.Origin origin = new EffectUse.Origin(
                    rule.source(),
                    rule.listed().toString(),
                    rule.effects().indexOf(effect),
                    roller,
                    null,
                    rule.isPsychic());
            EffectUse use = new EffectUse(
                    effect, origin, target, occasion, context.other().unit());
            if (waits) {
                battle.callbacks().applyLater(battle, use);
            } else {
                battle.callbacks().apply(battle, use);
            }
        }
    }

    private static boolean dealsHitsWithRules(Clause clause) {
        return Effect.flatten(clause.then()).stream()
                .anyMatch(effect ->
                        effect instanceof Effect.Smite smite && !smite.rules().isEmpty());
    }
}
