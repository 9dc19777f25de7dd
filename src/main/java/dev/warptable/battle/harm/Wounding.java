package dev.warptable.battle.harm;

import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.rules.ModifiedStat;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.Triggers;
import dev.warptable.battle.rules.hook.Step;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.Rolls;
import dev.warptable.proto.battle.BattleEvent;
import dev.warptable.proto.battle.Damage;
import dev.warptable.proto.battle.RollKind;
import dev.warptable.proto.battle.Wound;
import dev.warptable.proto.battle.WoundsRolled;
import dev.warptable.proto.table.Roll;
import java.util.List;

/** Turns hits on a unit into wounds that wait for allocation. */
public final class Wounding {
    private Wounding() {}

    /** Rolls to wound, calls the allocation of what got through, and sets off what follows hits and wounds. */
    public static void strike(UnitCard unit, HitProfile hitProfile, List<Hit> hits, Delivery delivery) {
        RuleContext context = hitProfile.context().against(unit);
        if (hits.isEmpty() || !context.battle().onTable(unit)) {
            return;
        }
        Victims victims = Victims.of(context.reversed(), unit, delivery.spared());
        int wounds = victims.exposed().isEmpty() ? 0 : roll(unit, hitProfile, hits, delivery, victims);
        Triggers.fire(context, Step.HITS, delivery.attack(), 1, delivery.deferred(), delivery.spared());
        if (wounds > 0) {
            Triggers.fire(context, Step.WOUNDS, delivery.attack(), 1, delivery.deferred(), delivery.spared());
        }
    }

    /** Returns the number of wounds, before any save. */
    private static int roll(UnitCard unit, HitProfile hitProfile, List<Hit> hits, Delivery delivery, Victims victims) {
        Battle battle = hitProfile.context().battle();
        WoundTest test = new WoundTest(hitProfile, victims.typical(), delivery.facing());
        boolean reroll = test.rerolls();
        Roll.Builder roll = Rolls.start(hitProfile.seat(), test.target().value())
                .addAllModifiers(test.target().modifiers());
        Damage.Builder ordinary = victims.pool(hitProfile, delivery, false);
        Damage.Builder picked = null;
        int wounds = 0;
        int glances = 0;
        for (Hit hit : hits) {
            boolean automatic = test.isAutomatic(hit);
            int face = automatic ? Rolls.D6 : Rolls.add(battle, roll, reroll);
            if (!test.wounds(face, automatic)) {
                glances += test.glances(face) ? 1 : 0;
                continue;
            }
            wounds++;
            if (test.isPicked(hit)) {
                picked = picked == null ? victims.pool(hitProfile, delivery, true) : picked;
                picked.addWounds(test.wound(hit, face));
            } else {
                ordinary.addWounds(test.wound(hit, face));
            }
        }
        WoundsRolled.Builder event = WoundsRolled.newBuilder()
                .setUnit(unit.id())
                .setSource(hitProfile.source())
                .setHits(hits.size())
                .setWounds(wounds)
                .setGlances(glances);
        battle.emit(
                BattleEvent.newBuilder().setWounds(event),
                roll.getDiceCount() == 0 ? List.of() : List.of(roll.build()));
        if (glances > 0) {
            battle.put(
                    unit,
                    battle.state(unit).toBuilder().setGlances(battle.state(unit).getGlances() + glances));
        }
        if (picked != null) {
            inflict(test, picked);
        }
        if (ordinary.getWoundsCount() + glances > 0) {
            inflict(test, ordinary);
        }
        return wounds;
    }

    private static void inflict(WoundTest test, Damage.Builder pool) {
        Battle battle = test.context().battle();
        UnitCard by = test.context().self().unit();
        ModifiedStat extra = test.extraDamage();
        if (by != null && extra.value() < Rolls.NEVER) {
            for (Wound.Builder hit : pool.getWoundsBuilderList()) {
                if (Rolls.test(battle, RollKind.ROLL_KIND_POWER, by, extra.value(), extra.lastSource())) {
                    hit.setDamage(hit.getDamage() + 1);
                }
            }
        }
        battle.inflict(pool);
    }
}
