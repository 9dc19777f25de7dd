package dev.warptable.battle.shooting;

import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.field.Placing;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.hook.Permission;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.WindowAction;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.engine.decision.Parameters;
import dev.warptable.proto.battle.AttackKind;
import dev.warptable.proto.battle.Deed;
import dev.warptable.proto.battle.Trigger;
import java.util.ArrayList;
import java.util.List;

/** The attack that a rule lets a unit make on a friend, before any unit has moved in the Move sub-phase. It causes no check. */
public final class FriendlyFire implements WindowAction {
    public static final String VERB = "shoot-friend";
    private static final AttackKind KIND = AttackKind.ATTACK_KIND_ON_A_FRIEND;

    @Override
    public void offer(Battle battle, Trigger trigger, int unused, Offers offers) {
        List<UnitCard> units = battle.lineup().units(battle.activeSeat());
        if (units.stream().anyMatch(unit -> hasMoved(battle, unit))) {
            return;
        }
        for (UnitCard unit : units) {
            if (Placing.whyOccupied(battle, unit) == null && battle.uses(unit, VERB) == 0) {
                offer(battle, unit, units, offers);
            }
        }
    }

    /** A unit that has arrived in this turn made its move in the Reserves sub-phase. */
    private static boolean hasMoved(Battle battle, UnitCard unit) {
        return battle.did(unit, Deed.DEED_SELECTED_TO_MOVE) && !battle.did(unit, Deed.DEED_CALLED_FROM_RESERVES);
    }

    private static void offer(Battle battle, UnitCard unit, List<UnitCard> friends, Offers offers) {
        List<Integer> targets = new ArrayList<>(0);
        String cause = null;
        for (UnitCard friend : friends) {
            String rule = RuleContext.of(battle, unit).against(friend).allowedBy(Permission.SHOOT_FRIEND);
            if (rule != null && friend != unit && ShootingAttack.canAttack(battle, unit, friend, KIND)) {
                targets.add(friend.id());
                cause = rule;
            }
        }
        if (cause != null) {
            offers.add(VERB, unit.id(), cause + ": shoot at a friend with " + unit.name())
                    .addParameters(Parameters.entity(Shooting.TARGET, "Target", targets));
        }
    }

    @Override
    public boolean owns(String verb) {
        return verb.equals(VERB);
    }

    @Override
    public void take(Battle battle, int unused, Choice choice) {
        UnitCard unit = battle.lineup().unit(choice.subject());
        battle.use(unit, VERB);
        ShootingAttack.beginIfAble(battle, unit, battle.lineup().unit(choice.entity(Shooting.TARGET)), KIND);
    }
}
