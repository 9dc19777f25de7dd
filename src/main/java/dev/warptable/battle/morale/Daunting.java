package dev.warptable.battle.morale;

import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.reaction.Reactions;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.hook.Circumstance;
import dev.warptable.battle.rules.hook.Permission;
import dev.warptable.battle.state.Battle;
import dev.warptable.proto.battle.Status;

/** The Leadership check that some enemies demand of a unit that would charge them, or react to them. */
public final class Daunting {
    private Daunting() {}

    /** Makes the check, if one is needed. A unit that fails is Stunned, and does not react again in the phase. */
    public static boolean dares(Battle battle, UnitCard unit, UnitCard enemy) {
        String rule = RuleContext.of(battle, unit).against(enemy).forbiddenBy(Permission.ACT_UNDAUNTED);
        if (rule == null || Statuses.passes(battle, unit, Status.STATUS_ROUTED, Circumstance.CHECK, rule)) {
            return true;
        }
        Statuses.gain(battle, unit, Status.STATUS_STUNNED, rule);
        Reactions.daunt(battle, unit);
        return false;
    }
}
