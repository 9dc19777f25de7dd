package dev.warptable.battle.rules;

import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.rules.hook.Permission;
import dev.warptable.battle.rules.hook.Quantity;
import dev.warptable.battle.state.Battle;
import java.util.Collections;
import java.util.Objects;

/** Whether a model can use a weapon, and the count of those that can run out. Each context is of a model with that weapon. */
public final class WeaponUses {
    private static final int UNLIMITED = 1000;

    private WeaponUses() {}

    /** It must be neither destroyed, used up nor forbidden, and a psychic one needs a Psyker unless it is innate. */
    public static boolean canUse(RuleContext context, int weapon) {
        ModelCard model = Objects.requireNonNull(context.self().model());
        Battle battle = context.battle();
        if ((Objects.requireNonNull(context.self().weapon()).psychic()
                        && !model.psyker()
                        && !model.sheet().weapons().get(weapon).innate())
                || battle.hasLost(model, weapon)) {
            return false;
        }
        int uses = context.value(Quantity.USES, UNLIMITED);
        return (uses >= UNLIMITED || Collections.frequency(battle.state(model).getUsedWeaponsList(), weapon) < uses)
                && context.may(Permission.USE_WEAPON);
    }

    public static void spend(RuleContext context, int weapon) {
        if (context.value(Quantity.USES, UNLIMITED) < UNLIMITED) {
            ModelCard model = Objects.requireNonNull(context.self().model());
            context.battle()
                    .put(model, context.battle().state(model).toBuilder().addUsedWeapons(weapon));
        }
    }
}
