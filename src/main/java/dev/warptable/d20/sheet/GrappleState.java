package dev.warptable.d20.sheet;

import dev.warptable.d20.pack.Condition;
import dev.warptable.d20.pack.ConditionFlag;
import dev.warptable.proto.encounter.Effect;
import java.util.List;

/** Who is grappling whom. Each of the two bears a condition about the other. */
public final class GrappleState {
    private GrappleState() {}

    private static boolean isHold(Effect effect) {
        return effect.getAbout() != 0
                && (effect.getName().equals(Condition.GRAPPLING)
                        || effect.getName().equals(Condition.PINNED));
    }

    public static List<Actor> partners(Actor actor) {
        return actor.figure().getEffectsList().stream()
                .filter(GrappleState::isHold)
                .map(Effect::getAbout)
                .distinct()
                .map(actor.game()::actor)
                .toList();
    }

    public static boolean joins(Actor actor, Actor other) {
        return partners(other).contains(actor);
    }

    public static void begin(Actor actor, Actor other) {
        actor.add(Effect.newBuilder().setName(Condition.GRAPPLING).setAbout(other.id()));
        other.add(Effect.newBuilder().setName(Condition.GRAPPLING).setAbout(actor.id()));
    }

    public static void end(Actor actor, Actor other) {
        actor.end(effect -> isHold(effect) && effect.getAbout() == other.id());
        other.end(effect -> isHold(effect) && effect.getAbout() == actor.id());
    }

    /** Ends the actor's grapple unless both still stand side by side. */
    public static void review(Actor actor) {
        if (actor.has(ConditionFlag.GRAPPLING)) {
            for (Actor other : partners(actor)) {
                if (!actor.isStanding() || !other.isStanding() || !actor.isBeside(other)) {
                    end(actor, other);
                }
            }
        }
    }
}
