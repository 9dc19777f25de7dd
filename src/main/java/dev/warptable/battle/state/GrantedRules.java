package dev.warptable.battle.state;

import dev.warptable.battle.card.HookUse;
import dev.warptable.battle.card.Lineup;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.RuleIndex;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.rules.bound.BoundRule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The special rules that models have now beyond those they are printed with, as of one moment. */
public final class GrantedRules {
    private static final List<BoundRule> NO_RULES = Lineup.plainList(List.of());

    private final Battle battle;
    private @Nullable HookUse use;
    private Map<Integer, List<BoundRule>> byEffects = Map.of();
    private Map<Integer, List<BoundRule>> byOwnUnit = Map.of();

    GrantedRules(Battle battle) {
        this.battle = battle;
        RuleIndex index = battle.lineup().rules();
        for (LastingEffects.Active active : battle.effects().all()) {
            byEffects = with(byEffects, active.state().getTarget(), index.rulesOf(active.state()));
        }
        for (UnitCard unit : battle.lineup().units()) {
            if (battle.hasGainedRules(unit)) {
                for (String rule : battle.state(unit).getGainedList()) {
                    byOwnUnit = with(byOwnUnit, unit.id(), index.rulebook().granted(rule));
                }
            }
        }
    }

    private Map<Integer, List<BoundRule>> with(Map<Integer, List<BoundRule>> known, int unit, List<BoundRule> rules) {
        HookUse all = use == null ? new HookUse(battle.lineup().rules().rulebook()) : use;
        rules.forEach(all::add);
        use = all;
        Map<Integer, List<BoundRule>> more = known.isEmpty() ? new HashMap<>() : known;
        more.computeIfAbsent(unit, first -> new ArrayList<>()).addAll(rules);
        return more;
    }

    /** As {@link HookUse#at}, over every granted rule. */
    public int reachesAt(int hook) {
        return use == null ? 0 : use.at(hook);
    }

    /** Whether some granted rule ignores or adjusts this one. */
    public boolean changes(BoundRule rule) {
        return use != null && use.changes(rule);
    }

    /** The model's granted rules. Callers must not change the list. */
    public List<BoundRule> on(ModelCard model) {
        if (use == null) {
            return NO_RULES;
        }
        List<BoundRule> lasting = byEffects.getOrDefault(battle.unitOf(model).id(), NO_RULES);
        List<BoundRule> own = byOwnUnit.getOrDefault(model.ownUnit().id(), NO_RULES);
        if (lasting.isEmpty() || own.isEmpty()) {
            return own.isEmpty() ? lasting : own;
        }
        List<BoundRule> both = new ArrayList<>(lasting);
        both.addAll(own);
        return both;
    }
}
