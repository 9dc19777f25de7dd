package dev.warptable.d20.combat;

import dev.warptable.d20.check.Stat;
import dev.warptable.d20.pack.Condition;
import dev.warptable.d20.pack.ConditionFlag;
import dev.warptable.d20.pack.SheetValue;
import dev.warptable.d20.sheet.ActionCost;
import dev.warptable.d20.sheet.Actor;
import dev.warptable.d20.sheet.D20Roll;
import dev.warptable.d20.sheet.Game;
import dev.warptable.d20.sheet.GrappleState;
import dev.warptable.d20.sheet.Trigger;
import dev.warptable.encounter.state.Durations;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.engine.decision.Parameters;
import dev.warptable.engine.flow.Procedure;
import dev.warptable.proto.d20.D20Entity;
import dev.warptable.proto.d20.Deed;
import dev.warptable.proto.encounter.Effect;
import java.util.List;

/** Grabbing, pinning and breaking free: each a standard action, won by an opposed grapple check. */
public final class Grapples {
    public static final Procedure<Game> GRAB = new Procedure<Game>("grapple")
            .stage("PROVOKE", Grapples::provoke)
            .stage(
                    "READIED",
                    (game, id) -> game.trigger(game.actor(game.get(id).getDeed().getFigure()), Trigger.ATTACKS))
            .stage("HOLD", Grapples::hold);

    private static final String GRAPPLE = "grapple";
    private static final String PIN = "pin";
    private static final String BREAK = "break-grapple";
    private static final String TARGET = "target";

    private Grapples() {}

    public static void offer(Actor actor, Offers offers) {
        if (!actor.has(ConditionFlag.GRAPPLING)) {
            offer(
                    actor,
                    GRAPPLE,
                    "Grapple",
                    actor.game().present().stream()
                            .filter(other -> other.isFoeOf(actor) && other.isStanding() && actor.isBeside(other))
                            .toList(),
                    offers);
            return;
        }
        if (!actor.is(Condition.PINNED)) {
            offer(actor, PIN, "Pin", GrappleState.partners(actor), offers);
        }
        offer(
                actor,
                BREAK,
                actor.is(Condition.PINNED) ? "Break the pin" : "Break the grapple",
                GrappleState.partners(actor),
                offers);
    }

    private static void offer(Actor actor, String verb, String label, List<Actor> targets, Offers offers) {
        if (offers.allows(
                verb, actor.id(), targets.isEmpty() ? "Nobody is close enough." : ActionCost.STANDARD.whyNot(actor))) {
            offers.add(verb, actor.id(), label)
                    .addParameters(Parameters.entity(
                            TARGET, "Whom", targets.stream().map(Actor::id).toList()));
        }
    }

    /** Carries out the choice if it is a grapple action, and returns whether it was. */
    public static boolean take(Actor actor, Choice choice) {
        if (!List.of(GRAPPLE, PIN, BREAK).contains(choice.verb())) {
            return false;
        }
        Actor other = actor.game().actor(choice.entity(TARGET));
        ActionCost.STANDARD.pay(actor);
        switch (choice.verb()) {
            case GRAPPLE -> {
                actor.does("grabs at " + other.name());
                Deed.Builder deed = Deed.newBuilder()
                        .setFigure(actor.id())
                        .addTargets(other.id())
                        .setHitPoints(vigour(actor));
                actor.game()
                        .flow()
                        .call(GRAB, actor.game().begin(D20Entity.newBuilder().setDeed(deed)));
            }
            case PIN -> pin(actor, other);
            default -> breakFree(actor, other);
        }
        return true;
    }

    private static int vigour(Actor actor) {
        return actor.stats().hitPoints() + actor.base(SheetValue.TEMPORARY_HIT_POINTS);
    }

    /** Only the one who is grabbed at may strike. */
    private static void provoke(Game game, int id) {
        Deed deed = game.get(id).getDeed();
        Actor actor = game.actor(deed.getFigure());
        game.open(
                OpportunityAttacks.WINDOW,
                actor,
                OpportunityAttacks.takers(actor, actor.at()).stream()
                        .filter(deed.getTargetsList()::contains)
                        .toList());
    }

    private static void hold(Game game, int id) {
        Deed deed = game.get(id).getDeed();
        Actor actor = game.actor(deed.getFigure());
        Actor other = game.actor(deed.getTargets(0));
        game.finish(id);
        boolean able =
                actor.canAct() && vigour(actor) >= deed.getHitPoints() && other.isStanding() && actor.isBeside(other);
        if (able && Strikes.touch(actor, other, true, "a grab") > 0 && prevails(actor, other)) {
            GrappleState.begin(actor, other);
        } else {
            actor.does("gets no hold");
        }
        Strikes.attacked(actor);
    }

    private static void pin(Actor actor, Actor other) {
        Strikes.attacked(actor);
        if (prevails(actor, other)) {
            other.add(Effect.newBuilder()
                    .setName(Condition.PINNED)
                    .setAbout(actor.id())
                    .setExpiry(Durations.untilTurnStarts(actor.id(), 1)));
        } else {
            actor.does("fails to pin " + other.name());
        }
    }

    private static void breakFree(Actor actor, Actor other) {
        if (!prevails(actor, other)) {
            actor.does("is still held");
        } else if (actor.is(Condition.PINNED) && actor.is(Condition.GRAPPLING)) {
            actor.mark(Condition.PINNED, false);
        } else {
            GrappleState.end(actor, other);
        }
    }

    private static boolean prevails(Actor actor, Actor other) {
        return !other.canAct()
                || D20Roll.beats(
                        () -> D20Roll.of(actor, Stat.GRAPPLE, "a grapple check"),
                        () -> D20Roll.of(other, Stat.GRAPPLE, "a grapple check"));
    }
}
