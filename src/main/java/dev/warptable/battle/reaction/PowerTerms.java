package dev.warptable.battle.reaction;

import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.PowerCard;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.field.Contact;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.pack.Power;
import dev.warptable.battle.rules.FilterTest;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.entry.Reactor;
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

    /** Why too few of the unit's models have it, or null. */
    public static @Nullable String whyLacking(Battle battle, UnitCard unit, PowerCard card) {
        List<ModelCard> present = battle.onTable(unit) ? battle.present(unit) : battle.standing(unit);
        int bearers = 0;
        for (int i = 0; i < present.size(); i++) {
            bearers += present.get(i).powers().contains(card) ? 1 : 0;
        }
        if (bearers == 0) {
            return "No model of the unit has it.";
        }
        return card.power().majority() && bearers * 2 <= present.size()
                ? "Most of the unit's models must have it."
                : null;
    }

    /** Why the power's {@code by} keeps the unit from using it for the unit that the window concerns. */
    static @Nullable String whyNotBy(Battle battle, Power power, UnitCard unit, @Nullable UnitCard concerned) {
        Reactor by = power.by();
        if (by == null) {
            return null;
        } else if (by.who() == Reactor.Who.ANOTHER && unit == concerned) {
            return "Only another unit can make it for this one.";
        } else if (by.friend() != null
                && (concerned == null || !new FilterTest(battle).admits(by.friend(), concerned))) {
            return "It cannot be made for such a unit.";
        }
        return by.within() > 0 && (concerned == null || Contact.gap(battle, unit, concerned) > by.within() * Plane.INCH)
                ? "The unit must be within " + by.within() + "\" of its friend."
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
        String name = power.once() == Duration.DURATION_PHASE
                ? power.name() + " in " + battle.turn().getPhase()
                : power.name();
        if (power.per() != Power.Limit.UNIT) {
            return name;
        }
        UnitCard user = battle.standing(unit).stream()
                .filter(model ->
                        model.powers().stream().anyMatch(card -> card.name().equals(power.name())))
                .map(ModelCard::ownUnit)
                .findFirst()
                .orElse(unit);
        return name + " by " + user.name();
    }
}
