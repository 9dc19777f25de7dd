package dev.warptable.battle.shooting;

import dev.warptable.battle.field.Sight;
import dev.warptable.battle.reaction.Reactions;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.Response;
import dev.warptable.battle.state.UnitCard;
import dev.warptable.engine.Choice;
import dev.warptable.engine.Offers;
import dev.warptable.proto.battle.Attack;
import dev.warptable.proto.battle.Trigger;

/** The reaction by which a unit shoots back before its casualties are removed. */
public final class ReturnFire implements Response {
    private static final String VERB = "return-fire";
    private static final int COST = 1;

    @Override
    public void offer(Battle battle, Trigger trigger, int attackId, Offers offers) {
        Attack attack = battle.get(attackId).getAttack();
        UnitCard unit = battle.lineup().unit(attack.getTarget());
        String barred = Reactions.whyNot(battle, unit, COST);
        if (barred == null) {
            barred =
                    new Aim(battle, new Sight(battle), unit, battle.lineup().unit(attack.getAttacker()), true).whyNot();
        }
        if (offers.allows(VERB, unit.id(), barred)) {
            offers.add(VERB, unit.id(), "Return Fire (1 reaction point)");
        }
    }

    @Override
    public boolean owns(String verb) {
        return verb.equals(VERB);
    }

    @Override
    public void take(Battle battle, int attackId, Choice choice) {
        Reactions.declare(battle, battle.lineup().unit(choice.subject()), "Return Fire", COST);
        Attacks.put(
                battle, attackId, battle.get(attackId).getAttack().toBuilder().setReturnFire(true));
    }
}
