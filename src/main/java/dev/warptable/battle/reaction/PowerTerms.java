package dev.warptable.battle.reaction;

import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.PowerCard;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.pack.Power;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.state.Battle;
import dev.warptable.content.Names;
import dev.warptable.proto.battle.Duration;
import dev.warptable.proto.battle.Side;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a power's or a reaction's own entry demands of its user: its conditions, its limit and who must have it. */
public final class PowerTerms {
    private PowerTerms() {}

    /** The context is of the user's unit, against the enemy of the window. */
    public static @Nullable String whyNot(RuleContext context, Power power) {
        if (power.once() != null) {
            UnitCard unit = Objects.requireNonNull(context.self().unit());
            Side side = context.battle().side(unit.seat());
            String use = use(context.battle(), unit, power);
            if (side.getUsedInBattleList().contains(use)
                    || side.getUsedInTurnList().contains(use)) {
                return power.name() + " can be used only once in a " + Names.of(power.once()) + ".";
            }
        }

        if ((power.when().isEmpty() && power.unless().isEmpty()) || context.meets(power.when(), power.unless())) {
            return null;
        }
        return power.reason() != null ? power.reason() : "The conditions of " + power.name() + " are not met.";
    }

    /** Why too few of the unit's models on the table have it, or null. */
    public static @Nullable String whyLacking(Battle battle, UnitCard unit, PowerCard card) {
        List<ModelCard> present = battle.present(unit);
        long bearers =
                present.stream().filter(model -> model.powers().contains(card)).count();
        if (bearers == 0) {
            return "No model of the unit has it.";
        }
        return card.power().majority() && bearers * 2 <= present.size()
                ? "Most of the unit's models must have it."
                : null;
    }

    public static void noteUse(Battle battle, UnitCard unit, Power power) {
        if (power.once() == Duration.DURATION_BATTLE) {
            battle.put(battle.side(unit.seat()).toBuilder().addUsedInBattle(use(battle, unit, power)));
        } else if (power.once() != null) {
            battle.put(battle.side(unit.seat()).toBuilder().addUsedInTurn(use(battle, unit, power)));
        }
    }

    /** How a use is noted. A limit by unit follows a character that has the power from one unit to another. */
    private static String use(Battle battle, UnitCard unit, Power power) {
        if (power.per() != Power.Limit.UNIT) {
            return power.name();
        }
        UnitCard user = battle.standing(unit).stream()
                .filter(model ->
                        model.powers().stream().anyMatch(card -> card.name().equals(power.name())))
                .map(ModelCard::ownUnit)
                .findFirst()
                .orElse(unit);
        return power.name() + " by " + user.name();
    }
}
