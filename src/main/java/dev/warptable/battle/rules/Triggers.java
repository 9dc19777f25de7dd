package dev.warptable.battle.rules;

import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.rules.bound.BoundClause;
import dev.warptable.battle.rules.bound.BoundRule;
import dev.warptable.battle.rules.entry.Clause;
import dev.warptable.battle.rules.entry.Effect;
import dev.warptable.battle.rules.hook.Step;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.EffectUse;
import dev.warptable.battle.state.Rolls;
import dev.warptable.proto.battle.RollKind;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** Sets off the effects that special rules have after a step. */
public final class Triggers {
    private static final Comparator<BoundClause> BY_NAME =
            Comparator.comparing(clause -> clause.rule().key());

    private Triggers() {}

    /** For a step outside any attack. */
    public static boolean fire(RuleContext context, Step step) {
        return fire(context, step, 0, 1, false, List.of());
    }

    /**
     * Carries out the effects, rule by rule in order of name, and returns whether there were any. Hits that come from
     * nobody set off nothing, so effects cannot chain for ever. The last four are as in {@link EffectUse.Occasion}.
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
        EffectUse.Occasion occasion =
                new EffectUse.Occasion(context.circumstances(), attack, context.combat(), times, deferred, spared);
        clauses.stream().sorted(BY_NAME).forEach(clause -> fire(context, step, clause, occasion));
        return true;
    }

    private static void fire(RuleContext context, Step step, BoundClause bound, EffectUse.Occasion occasion) {
        Battle battle = context.battle();
        Clause clause = bound.clause();
        BoundRule rule = bound.rule();
        boolean onOther = step.hasOther() && !clause.onSelf();
        UnitCard target = (onOther ? context.other() : context.self()).unit();
        if (target == null) {
            return;
        }
        UnitCard roller = Objects.requireNonNullElseGet(
                context.self().unit(),
                () -> battle.lineup().units(Battle.enemyOf(target.seat())).get(0));
        if (clause.roll() > 0 && !Rolls.test(battle, RollKind.ROLL_KIND_POWER, roller, clause.roll(), rule.source())) {
            return;
        }
        for (Effect effect : clause.then()) {
            EffectUse.Origin origin = new EffectUse.Origin(
                    rule.source(),
                    rule.listed().toString(),
                    rule.effects().indexOf(effect),
                    roller,
                    null,
                    rule.isPsychic());
            battle.callbacks()
                    .apply(battle, new EffectUse(effect, origin, target, onOther ? occasion : onSelf(occasion)));
        }
    }

    /** An attack removes only its target's casualties, so what befalls the attacker cannot wait for that. */
    private static EffectUse.Occasion onSelf(EffectUse.Occasion occasion) {
        boolean melee = occasion.combat() != 0;
        return new EffectUse.Occasion(
                0, 0, occasion.combat(), occasion.times(), melee && occasion.deferred(), List.of());
    }
}
