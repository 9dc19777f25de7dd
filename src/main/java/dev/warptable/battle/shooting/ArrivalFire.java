package dev.warptable.battle.shooting;

import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.field.LineOfSight;
import dev.warptable.battle.field.Placing;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.hook.Quantity;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.WindowAction;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.proto.battle.AttackKind;
import dev.warptable.proto.battle.Trigger;
import java.util.ArrayList;
import java.util.List;

/** The attacks that a rule lets a unit make as it arrives from Reserves, as in its Shooting phase and each at another unit. */
public final class ArrivalFire implements WindowAction {
    private static final String USE = "arrival-fire";

    @Override
    public void offer(Battle battle, Trigger trigger, int cause, Offers offers) {
        UnitCard unit = battle.lineup().unit(cause);
        if (Placing.whyOccupied(battle, unit) != null
                || battle.uses(unit, USE) >= RuleContext.of(battle, unit).value(Quantity.ARRIVAL_ATTACKS, 0)) {
            return;
        }
        FiringOptions options =
                new FiringOptions(battle, new LineOfSight(battle), unit, AttackKind.ATTACK_KIND_SHOOTING);
        List<Integer> targets = new ArrayList<>();
        for (UnitCard enemy : battle.lineup().units(battle.reactiveSeat())) {
            String barred =
                    battle.uses(unit, use(enemy)) > 0 ? "Each attack must be at another unit." : options.whyNot(enemy);
            if (offers.allows(Shooting.SHOOT, unit.id(), enemy.id(), barred)) {
                targets.add(enemy.id());
            }
        }
        if (!targets.isEmpty()) {
            Shooting.offer(offers, unit, targets, 1);
        }
    }

    private static String use(UnitCard target) {
        return USE + "/" + target.id();
    }

    @Override
    public boolean owns(String verb) {
        return verb.equals(Shooting.SHOOT);
    }

    @Override
    public void take(Battle battle, int cause, Choice choice) {
        UnitCard unit = battle.lineup().unit(cause);
        UnitCard target = battle.lineup().unit(choice.entity(Shooting.TARGET));
        battle.use(unit, USE);
        battle.use(unit, use(target));
        ShootingAttack.beginIfAble(battle, unit, target, AttackKind.ATTACK_KIND_SHOOTING);
    }
}
