package dev.warptable.d20.turn;

import dev.warptable.content.DiceExpression;
import dev.warptable.content.Names;
import dev.warptable.d20.check.Stat;
import dev.warptable.d20.check.Tradition;
import dev.warptable.d20.combat.Strikes;
import dev.warptable.d20.pack.Condition;
import dev.warptable.d20.pack.SheetValue;
import dev.warptable.d20.psychic.CastablePowers;
import dev.warptable.d20.psychic.MentalControl;
import dev.warptable.d20.sheet.Actor;
import dev.warptable.d20.sheet.D20Roll;
import dev.warptable.d20.sheet.Vitals;
import dev.warptable.encounter.map.Scale;
import dev.warptable.encounter.state.Durations;
import dev.warptable.proto.d20.Calling;
import dev.warptable.proto.encounter.Effect;
import java.util.Comparator;
import java.util.List;

/** A mystic's power over the undead: those who are turned flee or are destroyed, and those who are rebuked cower. */
final class TurnUndead {
    private static final int RANGE = 60 * Scale.UNIT;
    private static final int ROUNDS = 10;
    private static final int DAILY = 3;
    private static final int SWING = 4;

    private TurnUndead() {}

    private static int level(Actor actor) {
        return actor.sheet().getCallingsList().stream()
                .filter(calling -> CastablePowers.tradition(calling) == Tradition.MYSTIC)
                .mapToInt(Calling::getLevel)
                .sum();
    }

    static boolean isPossible(Actor actor) {
        return level(actor) > 0
                && actor.base(SheetValue.TURNINGS) < DAILY + actor.stats().modifier(Stat.CHARISMA);
    }

    /** A Charisma check sets the most hit dice that one of them may have, and a second roll how many yield in all. */
    static void attempt(Actor actor, boolean rebuke) {
        actor.set(SheetValue.TURNINGS, actor.base(SheetValue.TURNINGS) + 1);
        actor.does(rebuke ? "rebukes the undead" : "calls on the undead to flee");
        Strikes.attacked(actor);
        int level = level(actor);
        int check =
                D20Roll.of(actor, Stat.CHARISMA, "a turning check").roll(null).total();
        int strongest = level + Math.max(-SWING, Math.min(SWING, Math.floorDiv(check - 10, 3)));
        int left = actor.roll(
                "hit dice turned",
                new DiceExpression(2, 6, level + actor.stats().modifier(Stat.CHARISMA)));
        for (Actor undead : nearestFirst(actor)) {
            int dice = undead.base(SheetValue.HIT_DICE);
            if (dice <= Math.min(strongest, left)) {
                left -= dice;
                undead.add(
                        !rebuke && level >= 2 * dice
                                ? Effect.newBuilder().setName(Condition.DEAD)
                                : Effect.newBuilder()
                                        .setName(rebuke ? Condition.COWERING : Condition.TURNED)
                                        .setSource(actor.id())
                                        .setExpiry(Durations.untilTurnStarts(actor.id(), ROUNDS)));
                Vitals.review(undead);
            }
        }
    }

    private static List<Actor> nearestFirst(Actor actor) {
        return actor.game().present().stream()
                .filter(other -> other.id() != actor.id()
                        && Names.same(other.sheet().getCreature(), "undead")
                        && !other.is(Condition.TURNED)
                        && !other.is(Condition.COWERING)
                        && actor.distanceTo(other.at()) <= RANGE
                        && actor.hasLineTo(other.at()))
                .sorted(Comparator.comparingInt(other -> actor.distanceTo(other.at())))
                .toList();
    }

    /** Spends the turn of one who is turned. Returns whether it is. */
    static boolean flee(Actor actor) {
        Effect turned = actor.effect(Condition.TURNED);
        if (turned != null && actor.canAct()) {
            MentalControl.flee(actor, actor.game().actor(turned.getSource()));
        }
        return turned != null;
    }
}
