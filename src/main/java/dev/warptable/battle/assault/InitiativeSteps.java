package dev.warptable.battle.assault;

import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.morale.Statuses;
import dev.warptable.battle.state.Battle;
import dev.warptable.proto.battle.Combat;
import dev.warptable.proto.battle.Strike;
import dev.warptable.proto.table.Modifier;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The order of a combat's declared strikes. */
final class InitiativeSteps {
    private InitiativeSteps() {}

    /** The strikes of the highest initiative that is left. */
    static List<Strike> next(Melee melee) {
        int highest = melee.state().getStrikesList().stream()
                .mapToInt(Strike::getInitiative)
                .max()
                .orElse(0);
        return melee.state().getStrikesList().stream()
                .filter(strike -> strike.getInitiative() == highest)
                .toList();
    }

    /** Moves to step 1 every strike that a unit under a status has yet to make, however late the status came. */
    static void applyStatuses(Melee melee) {
        Battle battle = melee.battle();
        for (int id : melee.state().getUnitsList()) {
            UnitCard unit = battle.lineup().unit(id);
            String status = statusOf(battle, unit);
            if (status != null) {
                Combat.Builder combat = melee.state().toBuilder();
                for (Strike.Builder strike : combat.getStrikesBuilderList()) {
                    if (strike.getInitiative() != 1
                            && battle.unitOf(battle.lineup().model(strike.getModel())) == unit) {
                        strike.addInitiativeModifiers(
                                        Modifier.newBuilder().setSource(status).setAmount(1 - strike.getInitiative()))
                                .setInitiative(1);
                    }
                }
                melee.put(combat);
            }
        }
    }

    /** Disgraced is kept on one model, but slows its whole unit as any status does. */
    private static @Nullable String statusOf(Battle battle, UnitCard unit) {
        if (battle.hasAnyStatus(unit)) {
            return Statuses.title(battle.state(unit).getStatuses(0));
        }
        return battle.any(unit, battle::isDisgraced) ? "Disgraced" : null;
    }
}
