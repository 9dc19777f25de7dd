package dev.warptable.battle.shooting;

import dev.warptable.battle.card.RangedMode;
import dev.warptable.battle.card.RangedWeapon;
import dev.warptable.battle.rules.RuleContext;
import java.util.List;

/**
 * One weapon in one mode, with the context of its bearer against the target.
 *
 * @param indirect it is fired at models that its bearer cannot see
 */
record Shot(RangedWeapon gun, RangedMode mode, RuleContext context, boolean indirect) {
    private static final int DEFENSIVE_STRENGTH = 6;

    boolean defensive() {
        return isDefensive(gun, mode);
    }

    static boolean isDefensive(RangedWeapon gun, RangedMode mode) {
        return mode.profile().strength() <= DEFENSIVE_STRENGTH || gun.mount().defensive();
    }

    /** Whether it is co-axial, and the gun that it follows is not among its bearer's shots. */
    boolean lacksLeader(List<Shot> ofBearer) {
        return gun.mount().isLed()
                && ofBearer.stream()
                        .noneMatch(other -> other.gun.index() == gun.mount().leader());
    }
}
