package dev.warptable.battle.movement.forced;

import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.Rolls;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.engine.flow.Procedure;
import dev.warptable.proto.battle.BattleEntity;
import dev.warptable.proto.battle.DiceRolled;
import dev.warptable.proto.battle.FallBackRoll;
import dev.warptable.proto.battle.RollKind;
import dev.warptable.proto.table.Roll;
import java.util.Comparator;
import java.util.List;

/** A unit has rolled one die too many to fall back, and its player discards one. */
public final class FallBackDie {
    public static final Procedure<Battle> PROCEDURE = new Procedure<Battle>("fall-back")
            .decision(
                    "DIE",
                    FallBackDie::ask,
                    FallBackDie::answer,
                    (battle, id) ->
                            discard(battle, id, choices(roll(battle, id)).get(0)));

    private static final String DISCARD = "discard/";

    private FallBackDie() {}

    /** Rolls so many dice and one more. The unit moves once the running stage has returned. */
    static void call(Battle battle, UnitCard unit, List<UnitCard> foes, int dice, String rule) {
        Roll.Builder roll = Rolls.start(unit.seat(), 0);
        while (roll.getDiceCount() <= dice) {
            Rolls.add(battle, roll);
        }
        Rolls.report(
                battle,
                DiceRolled.newBuilder()
                        .setKind(RollKind.ROLL_KIND_FALL_BACK)
                        .setUnit(unit.id())
                        .setCause(rule),
                roll);
        FallBackRoll.Builder waiting =
                FallBackRoll.newBuilder().setUnit(unit.id()).addAllFaces(roll.getDiceList());
        foes.forEach(foe -> waiting.addFoes(foe.id()));
        battle.flow().call(PROCEDURE, battle.create(BattleEntity.newBuilder().setFallBackRoll(waiting)));
    }

    private static FallBackRoll roll(Battle battle, int id) {
        return battle.get(id).getFallBackRoll();
    }

    /** The faces that can be discarded. By default a unit runs far from a combat, and otherwise gives little ground. */
    private static List<Integer> choices(FallBackRoll roll) {
        return roll.getFacesList().stream()
                .distinct()
                .sorted(
                        roll.getFoesCount() > 0
                                ? Comparator.<Integer>naturalOrder()
                                : Comparator.<Integer>reverseOrder())
                .toList();
    }

    private static int total(FallBackRoll roll, int discarded) {
        return roll.getFacesList().stream().mapToInt(Integer::intValue).sum() - discarded;
    }

    private static void ask(Battle battle, int id, Offers offers) {
        FallBackRoll roll = roll(battle, id);
        UnitCard unit = battle.lineup().unit(roll.getUnit());
        List<Integer> faces = choices(roll);
        if (faces.size() > 1 && battle.onTable(unit)) {
            offers.ask(unit.seat(), unit.name() + " falls back. Which die do you discard?");
            faces.forEach(face -> offers.add(
                    DISCARD + face,
                    unit.id(),
                    "Discard the " + face + ", and run " + total(roll, face) + "\" plus Initiative"));
        }
    }

    private static void answer(Battle battle, int id, Choice choice) {
        discard(battle, id, Integer.parseInt(choice.verb().substring(DISCARD.length())));
    }

    private static void discard(Battle battle, int id, int face) {
        FallBackRoll roll = roll(battle, id);
        UnitCard unit = battle.lineup().unit(roll.getUnit());
        battle.draft().remove(id);
        if (battle.onTable(unit)) {
            Retreat.run(
                    battle,
                    unit,
                    roll.getFoesList().stream().map(battle.lineup()::unit).toList(),
                    total(roll, face));
        }
    }
}
