package dev.warptable.battle.shooting;

import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.field.Contact;
import dev.warptable.battle.field.LineOfSight;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.hook.Permission;
import dev.warptable.battle.state.Battle;
import dev.warptable.proto.battle.AttackKind;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The attack of a unit that may not choose its target: it shoots at the nearest unit that sees it, friend or enemy.
 *
 * @param rule what compels it
 * @param nearest several if they are as near as each other, and none if no unit that can be shot at sees it
 */
record CompelledFire(String rule, List<UnitCard> nearest) {
    /** Null if the unit is free to choose. */
    static @Nullable CompelledFire of(Battle battle, LineOfSight sight, UnitCard unit, FiringOptions options) {
        String rule = RuleContext.of(battle, unit)
                .during(EffectiveRangedWeapon.circumstances(AttackKind.ATTACK_KIND_SHOOTING))
                .forbiddenBy(Permission.CHOOSE_TARGET);
        if (rule == null) {
            return null;
        }
        List<UnitCard> nearest = new ArrayList<>(1);
        long least = Long.MAX_VALUE;
        for (UnitCard other : battle.lineup().units()) {
            if (other != unit
                    && options.whyBarred(other) == null
                    && battle.any(unit, model -> sight.sees(model, other))) {
                long gap = Math.round(Contact.gap(battle, unit, other));
                if (gap < least) {
                    nearest.clear();
                    least = gap;
                }
                if (gap == least) {
                    nearest.add(other);
                }
            }
        }
        return new CompelledFire(rule, nearest);
    }

    /** The enemies, and any friend that it must shoot at. */
    List<UnitCard> candidates(List<UnitCard> enemies) {
        return Stream.concat(enemies.stream(), nearest.stream()).distinct().toList();
    }

    @Nullable
    String whyNot(UnitCard target, FiringOptions options) {
        return nearest.contains(target)
                ? options.whyNot(target)
                : rule + ": it must shoot at the nearest unit that sees it.";
    }
}
