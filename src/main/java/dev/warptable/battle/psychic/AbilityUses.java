package dev.warptable.battle.psychic;

import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.PowerCard;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.pack.Power;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.hook.Quantity;
import dev.warptable.battle.state.Battle;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How often a unit may use an ability, or those of one group, in its turn. */
final class AbilityUses {
    private AbilityUses() {}

    static @Nullable String whySpent(Battle battle, ModelCard user, PowerCard card) {
        UnitCard unit = battle.unitOf(user);
        String group = card.power().group();
        if (group == null) {
            return battle.uses(unit, card.verb()) > 0 ? "A unit may use an ability only once in its turn." : null;
        }

        int used = battle.uses(unit, group);
        if (used >= RuleContext.of(battle, user).value(Quantity.GROUP_USES, 1)
                || used > battle.uses(unit, byModel(group, user))) {
            return "The unit may use no further " + group + " in this turn.";
        }
        return battle.uses(unit, inPhase(battle, group)) > 0
                ? "The unit may use only one " + group + " in a phase."
                : null;
    }

    static void note(Battle battle, ModelCard user, Power power, String verb) {
        String group = power.group();
        List<String> uses =
                group == null ? List.of(verb) : List.of(group, byModel(group, user), inPhase(battle, group));
        uses.forEach(use -> battle.use(battle.unitOf(user), use));
    }

    private static String byModel(String group, ModelCard user) {
        return group + "/" + user.id();
    }

    private static String inPhase(Battle battle, String group) {
        return group + "/" + battle.turn().getPhase();
    }
}
