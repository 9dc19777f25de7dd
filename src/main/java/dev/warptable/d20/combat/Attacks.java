package dev.warptable.d20.combat;

import dev.warptable.d20.pack.ConditionFlag;
import dev.warptable.d20.pack.SheetValue;
import dev.warptable.d20.sheet.ActionCost;
import dev.warptable.d20.sheet.Actor;
import dev.warptable.d20.sheet.Game;
import dev.warptable.d20.sheet.Trigger;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.engine.decision.Parameters;
import dev.warptable.engine.flow.Procedure;
import dev.warptable.proto.d20.D20Entity;
import dev.warptable.proto.d20.Deed;
import java.util.ArrayList;
import java.util.List;

/** The attack and full attack actions. */
public final class Attacks {
    public static final Procedure<Game> ATTACK = new Procedure<Game>("strike")
            .stage("PROVOKE", Attacks::provoke)
            .stage(
                    "READIED",
                    (game, id) -> game.trigger(game.actor(game.get(id).getDeed().getFigure()), Trigger.ATTACKS))
            .stage("STRIKE", Attacks::strike);

    private static final String SINGLE = "attack";
    private static final String FULL = "full-attack";
    private static final int STEP = 5;

    private Attacks() {}

    /** Offers the actor's attacks. A readied attack is already paid for. */
    public static void offer(Actor actor, boolean readied, Offers offers) {
        boolean single = readied || offers.allows(SINGLE, actor.id(), ActionCost.STANDARD.whyNot(actor));
        if (!single) {
            return;
        }
        List<Integer> targets = new ArrayList<>();
        for (Actor other : actor.surroundings()) {
            if (other.id() != actor.id() && offers.allows(SINGLE, actor.id(), other.id(), Reach.whyNot(actor, other))) {
                targets.add(other.id());
            }
        }
        if (!offers.allows(SINGLE, actor.id(), targets.isEmpty() ? "Nobody is within reach." : null)) {
            return;
        }
        String weapon = Reach.inHand(actor).name();
        offers.add(SINGLE, actor.id(), "Attack: " + weapon)
                .addParameters(Parameters.entity("target", "Target", targets));
        int count = penalties(actor).size();
        if (!readied
                && offers.allows(
                        FULL,
                        actor.id(),
                        count == 1 ? actor.name() + " has only one attack." : ActionCost.FULL_ROUND.whyNot(actor))) {
            offers.add(FULL, actor.id(), "Full attack: " + weapon + ", " + count + " times")
                    .addParameters(Parameters.entities("target", "Targets: each until it falls", targets, 1, count));
        }
    }

    private static List<Integer> penalties(Actor actor) {
        List<Integer> penalties = new ArrayList<>(actor.has(ConditionFlag.EXTRA_ATTACK) ? List.of(0, 0) : List.of(0));
        for (int penalty = STEP; penalty < actor.base(SheetValue.BASE_ATTACK) && penalty < 4 * STEP; penalty += STEP) {
            penalties.add(penalty);
        }
        return penalties;
    }

    /** Carries out the choice if it is an attack, and returns whether it was. */
    public static boolean take(Actor actor, Choice choice) {
        boolean full = choice.verb().equals(FULL);
        if (!full && !choice.verb().equals(SINGLE)) {
            return false;
        }
        (full ? ActionCost.FULL_ROUND : ActionCost.STANDARD).pay(actor);
        begin(actor, choice.entities("target"), full);
        return true;
    }

    public static void begin(Actor actor, List<Integer> targets, boolean full) {
        Deed.Builder deed = Deed.newBuilder()
                .setFigure(actor.id())
                .setManner(full ? FULL : SINGLE)
                .addAllTargets(targets);
        actor.game()
                .flow()
                .call(ATTACK, actor.game().begin(D20Entity.newBuilder().setDeed(deed)));
    }

    private static void provoke(Game game, int id) {
        Actor actor = game.actor(game.get(id).getDeed().getFigure());
        if (Reach.inHand(actor).isRanged()) {
            OpportunityAttacks.provoke(actor);
        }
    }

    private static void strike(Game game, int id) {
        Deed deed = game.get(id).getDeed();
        Actor actor = game.actor(deed.getFigure());
        boolean first = true;
        for (int penalty : deed.getManner().equals(FULL) ? penalties(actor) : List.of(0)) {
            boolean evenIfDown = first;
            game.actors(deed.getTargetsList()).stream()
                    .filter(target -> actor.canAct()
                            && Reach.whyNot(actor, target) == null
                            && (evenIfDown || target.isStanding()))
                    .findFirst()
                    .ifPresent(target -> Strikes.strike(actor, target, penalty));
            first = false;
        }
        game.finish(id);
    }
}
