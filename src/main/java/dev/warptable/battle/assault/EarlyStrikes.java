package dev.warptable.battle.assault;

import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.harm.Casualties;
import dev.warptable.battle.state.Battle;
import dev.warptable.engine.flow.Procedure;
import dev.warptable.proto.battle.BattleEntity;
import dev.warptable.proto.battle.Combat;
import dev.warptable.proto.battle.Strike;
import java.util.List;

/** Strikes that a reaction makes out of their turn. */
public final class EarlyStrikes {
    public static final Procedure<Battle> PROCEDURE =
            new Procedure<Battle>("early-strikes").stage("CASUALTIES", (battle, id) -> end(new Melee(battle, id)));

    private EarlyStrikes() {}

    /** The two units fight a combat of one step. Its dead score in the combat that follows. */
    public static void beforeCombat(Battle battle, UnitCard unit, UnitCard enemy, List<Strike> strikes) {
        int id = battle.create(BattleEntity.newBuilder()
                .setCombat(Combat.newBuilder()
                        .addUnits(unit.id())
                        .addUnits(enemy.id())
                        .addAllPoints(List.of(0, 0))));
        roll(new Melee(battle, id), strikes);
        battle.flow().call(PROCEDURE, id);
    }

    /** The slain stay until the combat next removes its casualties. */
    public static void roll(Melee melee, List<Strike> declared) {
        Strikes strikes = new Strikes(melee);
        for (Strike strike : declared) {
            ModelCard model = melee.battle().lineup().model(strike.getModel());
            List<ModelCard> exposed = melee.exposed(Battle.enemyOf(model.seat()));
            if (!exposed.isEmpty()) {
                strikes.add(strike, melee.context(model, strike).against(MeleeTargeting.of(melee, model, exposed)));
            }
        }
        strikes.roll(unit -> melee.state().getDuellistsList(), false);
    }

    private static void end(Melee melee) {
        Battle battle = melee.battle();
        UnitCard unit = battle.lineup().unit(melee.state().getUnits(0));
        UnitCard enemy = battle.lineup().unit(melee.state().getUnits(1));
        battle.put(unit, battle.state(unit).toBuilder().addAllFelled(Battle.ids(battle.slain(enemy))));
        Casualties.remove(battle, enemy, battle.slain(enemy));
        Casualties.remove(battle, unit, battle.slain(unit));
        battle.draft().remove(melee.id());
    }
}
