package dev.warptable.battle.state;

import dev.warptable.battle.card.HookUse;
import dev.warptable.battle.card.Lineup;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.RuleIndex;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.rules.bound.BoundRule;
import dev.warptable.battle.rules.hook.Hook;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The special rules that models have now beyond those they are printed with, as of one moment. */
public final class GrantedRules {
    private static final List<BoundRule> NO_RULES = Lineup.plainList(List.of());

    /**
     * @param unit the id of the unit, or of the one model, that has it
     * @param joinedToo whether characters that have joined the unit have it
     */
    private record Held(int unit, boolean joinedToo, RuleIndex.Grant grant) {}

    /** Keeps a match's last answers, with effects and without, since most commands change no effect. Safe for any number of threads. */
    public static final class Cache {
        private volatile @Nullable GrantedRules last;
        private volatile @Nullable GrantedRules none;

        GrantedRules of(Battle battle) {
            boolean plain = battle.effects().all().isEmpty();
            GrantedRules known = plain ? none : last;
            if (known == null || !known.holdsIn(battle)) {
                known = new GrantedRules(battle);
                if (plain) {
                    none = known;
                } else {
                    last = known;
                }
            }
            return known;
        }
    }

    private final List<LastingEffects.Active> effects;
    private final boolean anyGained;
    private boolean singlesOut;
    private final List<Held> held = new ArrayList<>();
    private final boolean[] hooks = new boolean[Hook.count()];

    private GrantedRules(Battle battle) {
        this.effects = battle.effects().all();
        this.anyGained = anyGained(battle);
        RuleIndex index = battle.lineup().rules();
        for (LastingEffects.Active active : effects) {
            RuleIndex.Grant grant = index.grantOf(active.state());
            if (active.state().getModel() != 0) {
                held.add(new Held(active.state().getModel(), false, grant));
                singlesOut = true;
            } else if (active.state().getBearersCount() == 0) {
                // An effect from an earlier release names no bearers.
                held.add(new Held(active.state().getTarget(), true, grant));
            }
            for (int i = 0; i < active.state().getBearersCount(); i++) {
                held.add(new Held(active.state().getBearers(i), false, grant));
            }
        }
        for (UnitCard unit : battle.lineup().units()) {
            if (battle.hasGainedRules(unit)) {
                for (String rule : battle.state(unit).getGainedList()) {
                    held.add(new Held(unit.id(), false, index.grantOf(rule)));
                }
            }
        }
        battle.lineup().rules().printed().addHooksTo(hooks);
        for (int i = 0; i < held.size(); i++) {
            held.get(i).grant.use().addHooksTo(hooks);
        }
    }

    private static boolean anyGained(Battle battle) {
        List<UnitCard> units = battle.lineup().units();
        boolean any = false;
        for (int i = 0; i < units.size(); i++) {
            any |= battle.hasGainedRules(units.get(i));
        }
        return any;
    }

    /** Rules that units have gained are rare, so those are always read afresh. */
    private boolean holdsIn(Battle battle) {
        return !anyGained && effects.equals(battle.effects().all()) && !anyGained(battle);
    }

    /** Whether some model has a granted rule that the others of its sheet lack. */
    public boolean singlesOut() {
        return singlesOut;
    }

    /** Whether any rule, printed or granted, speaks of the hook of that index. */
    public boolean isInPlay(int hook) {
        return hooks[hook];
    }

    /** As {@link HookUse#at}, over every granted rule. */
    public int reachesAt(int hook) {
        int reaches = 0;
        for (int i = 0; i < held.size(); i++) {
            reaches |= held.get(i).grant.use().at(hook);
        }
        return reaches;
    }

    /** Whether some granted rule ignores or adjusts this one. */
    public boolean changes(BoundRule rule) {
        for (int i = 0; i < held.size(); i++) {
            if (held.get(i).grant.use().changes(rule)) {
                return true;
            }
        }
        return false;
    }

    /** The model's granted rules. Callers must not change the list. */
    public List<BoundRule> on(Battle battle, ModelCard model) {
        List<BoundRule> rules = NO_RULES;
        int grants = 0;
        for (int i = 0; i < held.size(); i++) {
            Held each = held.get(i);
            if (each.unit == model.id()
                    || each.unit == (each.joinedToo ? battle.unitOf(model) : model.ownUnit()).id()) {
                if (++grants == 1) {
                    rules = each.grant.rules();
                } else {
                    rules = grants == 2 ? new ArrayList<>(rules) : rules;
                    rules.addAll(each.grant.rules());
                }
            }
        }
        return rules;
    }
}
