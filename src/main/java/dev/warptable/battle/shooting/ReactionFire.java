package dev.warptable.battle.shooting;

import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.field.LineOfSight;
import dev.warptable.battle.reaction.ReactionWindows;
import dev.warptable.battle.reaction.Reactions;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.WindowAction;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.proto.battle.AttackKind;
import dev.warptable.proto.battle.BattleEntity;
import dev.warptable.proto.battle.Trigger;
import java.util.List;
import java.util.Locale;

/** A reaction in which a unit shoots. It counts as stationary, causes no checks and costs the unit nothing later. */
public enum ReactionFire implements WindowAction {
    /** By the target of an attack, before its casualties are removed. */
    RETURN_FIRE("Return Fire", AttackKind.ATTACK_KIND_RETURN_FIRE),
    /** By the target of a charge, in place of its volley. */
    OVERWATCH("Overwatch", AttackKind.ATTACK_KIND_OVERWATCH),
    /** By one unit, at an enemy that has arrived from Reserves. */
    INTERCEPT("Intercept", AttackKind.ATTACK_KIND_INTERCEPT);

    private final String verb = name().toLowerCase(Locale.ROOT).replace('_', '-');
    private final String title;
    private final String label;
    private final AttackKind kind;

    ReactionFire(String title, AttackKind kind) {
        this.title = title;
        this.label = title + " with ";
        this.kind = kind;
    }

    @Override
    public void offer(Battle battle, Trigger trigger, int cause, Offers offers) {
        UnitCard enemy = this == INTERCEPT ? battle.lineup().unit(cause) : ReactionWindows.attacker(battle, cause);
        for (UnitCard unit : this == INTERCEPT
                ? battle.lineup().units(battle.reactiveSeat())
                : List.of(ReactionWindows.target(battle, cause))) {
            String barred = Reactions.whyNot(battle, unit, Reactions.CORE_COST, enemy);
            if (offers.allows(
                    verb,
                    unit.id(),
                    barred != null
                            ? barred
                            : new FiringOptions(battle, new LineOfSight(battle), unit, enemy, kind).whyNot())) {
                offers.addNamed(verb, unit.id(), label, unit.name(), null);
            }
        }
    }

    @Override
    public boolean owns(String chosen) {
        return chosen.equals(verb);
    }

    @Override
    public void take(Battle battle, int cause, Choice choice) {
        UnitCard unit = battle.lineup().unit(choice.subject());
        Reactions.declare(battle, unit, title, Reactions.CORE_COST);
        switch (this) {
            case RETURN_FIRE ->
                ShootingAttack.put(
                        battle, cause, battle.get(cause).getAttack().toBuilder().setReturnFire(true));
            case OVERWATCH ->
                battle.put(
                        cause,
                        BattleEntity.newBuilder()
                                .setCharge(battle.get(cause).getCharge().toBuilder()
                                        .setOverwatch(true)));
            case INTERCEPT -> {
                battle.flow().stop();
                ShootingAttack.beginIfAble(battle, unit, battle.lineup().unit(cause), kind);
            }
        }
    }
}
