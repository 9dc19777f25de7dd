package dev.warptable.battle.field;

import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.geometry.Base;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.hook.Quantity;
import dev.warptable.battle.state.Battle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A unit is coherent when its bases form one group, with links of at most 2 inches, or as its special rules have it. */
public final class Coherency {
    private Coherency() {}

    public static int link(Battle battle, UnitCard unit) {
        return RuleContext.of(battle, unit).value(Quantity.COHERENCY, 2) * Plane.INCH;
    }

    public static boolean holds(Battle battle, UnitCard unit) {
        return battle.present(unit).size() < 2 || holds(battle.positions(unit).bases(), link(battle, unit));
    }

    public static boolean holds(List<Base> bases, int link) {
        List<Base> order = new ArrayList<>(bases);
        int joined = Math.min(1, order.size());
        for (int from = 0; from < joined; from++) {
            for (int i = joined; i < order.size(); i++) {
                if (order.get(from).gapTo(order.get(i)) <= link) {
                    Collections.swap(order, i, joined++);
                }
            }
        }
        return joined == order.size();
    }
}
