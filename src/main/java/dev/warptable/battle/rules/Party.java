package dev.warptable.battle.rules;

import dev.warptable.battle.army.WeaponProfile;
import dev.warptable.battle.card.Lineup;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.card.WeaponMode;
import dev.warptable.battle.rules.bound.BoundRule;
import dev.warptable.battle.state.Battle;
import dev.warptable.proto.battle.Unit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One side of an action, as far as it is known.
 *
 * @param unit null for hits that come from nobody
 * @param model null when the whole unit is meant
 * @param models those that count as the unit, if not the usual ones
 * @param extra rules that it has for this action alone
 */
public record Party(
        @Nullable UnitCard unit,
        @Nullable ModelCard model,
        @Nullable List<ModelCard> models,
        @Nullable WeaponMode weapon,
        List<BoundRule> extra) {
    static final List<BoundRule> NO_RULES = Lineup.plainList(List.of());
    static final Party NOBODY = new Party(null, null, null, null, NO_RULES);

    static Party of(UnitCard unit) {
        return new Party(unit, null, null, null, NO_RULES);
    }

    static Party of(Battle battle, ModelCard model, @Nullable WeaponMode weapon) {
        return new Party(battle.unitOf(model), model, null, weapon, NO_RULES);
    }

    /** The unit's standing models or, when it has none, those that fell last. */
    List<ModelCard> members(Battle battle) {
        if (models != null || unit == null) {
            return models == null ? Lineup.NO_MODELS : models;
        }
        List<ModelCard> standing = battle.standing(unit);
        return !standing.isEmpty() ? standing : battle.present(unit).isEmpty() ? unit.models() : battle.present(unit);
    }

    /** True only if neither its weapon nor any model that might count in it has a clause at the hook of that index. */
    boolean isPrintedWithout(Battle battle, int hook) {
        return (weapon == null || weapon.rules().at(hook).isEmpty())
                && (unit == null
                        || (models == null && unit.reachesAt(hook) == 0 && !guestsMayHave(battle, unit, hook)));
    }

    private static boolean guestsMayHave(Battle battle, UnitCard unit, int hook) {
        if (battle.hasGuests(unit)) {
            Unit state = battle.state(unit);
            for (int i = 0; i < state.getGuestsCount(); i++) {
                if (battle.lineup().unit(state.getGuests(i)).reachesAt(hook) != 0) {
                    return true;
                }
            }
        }
        return false;
    }

    @Nullable
    WeaponProfile profile() {
        return weapon == null ? null : weapon.profile();
    }
}
