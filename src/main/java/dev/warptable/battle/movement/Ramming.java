package dev.warptable.battle.movement;

import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.field.ModelPath;
import dev.warptable.battle.geometry.Base;
import dev.warptable.battle.geometry.Facing;
import dev.warptable.battle.harm.Casualties;
import dev.warptable.battle.harm.Delivery;
import dev.warptable.battle.harm.Hit;
import dev.warptable.battle.harm.HitProfile;
import dev.warptable.battle.harm.Wounding;
import dev.warptable.battle.reaction.ReactionWindows;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.hook.Permission;
import dev.warptable.battle.rules.hook.Quantity;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.Rolls;
import dev.warptable.engine.flow.Procedure;
import dev.warptable.proto.battle.BattleEntity;
import dev.warptable.proto.battle.Ram;
import dev.warptable.proto.battle.RollKind;
import dev.warptable.proto.battle.Status;
import dev.warptable.proto.battle.Trigger;
import java.util.List;
import java.util.stream.IntStream;

/** A vehicle that drives through an enemy unit. */
public final class Ramming {
    public static final Procedure<Battle> PROCEDURE = new Procedure<Battle>("ram")
            .stage("WINDOW", (battle, id) -> ReactionWindows.open(battle, Trigger.TRIGGER_RAMMED, id))
            .stage("IMPACT", Ramming::impact);

    private static final int STRENGTH = 6;

    private Ramming() {}

    static void check(Battle battle, UnitCard vehicle, ModelPath modelPath) {
        if (!battle.onTable(vehicle) || !RuleContext.of(battle, vehicle).may(Permission.RAM)) {
            return;
        }
        for (UnitCard enemy : battle.lineup().units(Battle.enemyOf(vehicle.seat()))) {
            if (!enemy.vehicle()
                    && battle.present(enemy).stream().anyMatch(model -> isRunOver(battle.base(model), modelPath))) {
                battle.flow()
                        .call(
                                PROCEDURE,
                                battle.create(BattleEntity.newBuilder()
                                        .setRam(Ram.newBuilder()
                                                .setVehicle(vehicle.id())
                                                .setUnit(enemy.id()))));
            }
        }
    }

    private static boolean isRunOver(Base base, ModelPath modelPath) {
        return IntStream.range(1, modelPath.path().size())
                .anyMatch(i ->
                        base.gapTo(modelPath.path().get(i - 1), modelPath.path().get(i))
                                < modelPath.model().radius());
    }

    private static void impact(Battle battle, int id) {
        Ram ram = battle.get(id).getRam();
        battle.draft().remove(id);
        UnitCard vehicle = battle.lineup().unit(ram.getVehicle());
        UnitCard unit = battle.lineup().unit(ram.getUnit());
        if (!battle.onTable(vehicle)) {
            return;
        }
        if (ram.getHero() != 0
                && !battle.has(vehicle, Status.STATUS_PINNED)
                && battle.get(ram.getHero()).getModel().hasPosition()) {
            Casualties.remove(battle, unit, List.of(battle.lineup().model(ram.getHero())));
        }
        if (battle.onTable(unit)) {
            int rolled = Rolls.total(battle, RollKind.ROLL_KIND_HITS, vehicle, Rolls.ONE_DIE, vehicle.title());
            Wounding.strike(
                    unit,
                    HitProfile.plain(battle, vehicle.title(), vehicle.seat(), STRENGTH),
                    Hit.plain(RuleContext.of(battle, vehicle).against(unit).value(Quantity.RAM_HITS, rolled)),
                    Delivery.at(Facing.FRONT));
        }
    }
}
