package dev.warptable.battle.harm;

import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.Triggers;
import dev.warptable.battle.rules.hook.Step;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.Rolls;
import dev.warptable.proto.battle.Wound;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Turns hits on a unit into wounds that wait for allocation. */
public final class Wounding {
    private static final Comparator<Wound> WEAKEST_FIRST = Comparator.comparingInt(Wound::getDamage)
            .thenComparingInt(wound -> wound.getArmourPenetration() == 0 ? -Rolls.NEVER : -wound.getArmourPenetration())
            .thenComparingInt(Wound::getWoundRoll);

    private Wounding() {}

    /** Rolls to wound, calls the allocation of what got through, and sets off what follows hits and wounds. */
    public static void strike(UnitCard unit, HitProfile hitProfile, List<Hit> hits, Delivery delivery) {
        RuleContext context = hitProfile.context().against(unit);
        if (hits.isEmpty() || !context.battle().onTable(unit)) {
            return;
        }
        Victims victims = Victims.of(context.reversed(), unit, delivery.spared());
        List<Hit> through = Shields.absorb(unit, hitProfile, hits);
        int wounds = victims.exposed().isEmpty() || through.isEmpty()
                ? 0
                : roll(unit, hitProfile, through, delivery, victims);
        Triggers.fire(context, Step.HITS, delivery.attack(), 1, delivery.deferred(), delivery.spared());
        if (wounds > 0) {
            Triggers.fire(context, Step.WOUNDS, delivery.attack(), 1, delivery.deferred(), delivery.spared());
        }
    }

    /** Returns the number of wounds, before any save. */
    private static int roll(UnitCard unit, HitProfile hitProfile, List<Hit> hits, Delivery delivery, Victims victims) {
        Battle battle = hitProfile.context().battle();
        WoundTest test = new WoundTest(hitProfile, victims.typical(), delivery.facing());
        WoundRolls rolls = new WoundRolls(test, hitProfile.seat());
        for (int i = 0; i < hits.size(); i++) {
            rolls.roll(hits.get(i));
        }
        rolls.report(unit, hits.size());
        int glances = Saves.unsavedGlances(test.context(), victims.exposed().get(0), rolls.glances());
        AfterAttackEffects.addGlances(test.context(), unit, glances);
        // Glances alone make an empty pool, which settles them if casualties do not wait.
        if (!rolls.ordinary().isEmpty() || glances > 0) {
            for (List<Wound> group : groups(test, rolls.ordinary(), victims)) {
                battle.inflict(victims.pool(test, delivery, false).addAllWounds(group));
            }
        }
        if (!rolls.picked().isEmpty()) {
            for (List<Wound> group : groups(test, rolls.picked(), victims)) {
                battle.inflict(victims.pool(test, delivery, true).addAllWounds(group));
            }
        }
        return rolls.ordinary().size() + rolls.picked().size();
    }

    /**
     * Sorts the wounds into groups of one AP and Damage: those that no die changed, and then the rest, weakest first.
     * Models that are alike gain nothing from another order for each group, so they take them all as one pool.
     */
    private static List<List<Wound>> groups(WoundTest test, List<Wound> wounds, Victims victims) {
        if (wounds.size() < 2 || Collections.frequency(wounds, wounds.get(0)) == wounds.size()) {
            return List.of(wounds);
        }
        Wound plain = test.wound(Hit.PLAIN, 0).wound();
        List<Wound> sorted = new ArrayList<>(wounds);
        sorted.sort(Comparator.comparing((Wound wound) -> !wound.equals(plain)).thenComparing(WEAKEST_FIRST));
        if (victims.areAlike()) {
            return List.of(sorted);
        }
        List<List<Wound>> groups = new ArrayList<>();
        for (int start = 0, end; start < sorted.size(); start = end) {
            end = sorted.lastIndexOf(sorted.get(start)) + 1;
            groups.add(sorted.subList(start, end));
        }
        return groups;
    }
}
