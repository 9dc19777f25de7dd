package dev.warptable.d100.turn;

import dev.warptable.d100.harm.PercentileTests;
import dev.warptable.d100.harm.Strikes;
import dev.warptable.d100.pack.Ability;
import dev.warptable.d100.pack.ConditionFlag;
import dev.warptable.d100.pack.ModifierTarget;
import dev.warptable.d100.psychic.PowerOptions;
import dev.warptable.d100.sheet.ActionBudget;
import dev.warptable.d100.sheet.Actor;
import dev.warptable.d100.sheet.Conditions;
import dev.warptable.d100.sheet.Game;
import dev.warptable.encounter.map.MapGeometry;
import dev.warptable.encounter.map.Path;
import dev.warptable.encounter.map.Scale;
import dev.warptable.encounter.setup.NamedEnum;
import dev.warptable.encounter.state.Durations;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.engine.flow.Procedure;
import dev.warptable.proto.d100.Evaded;
import dev.warptable.proto.d100.Reacted;
import dev.warptable.proto.d100.Strike;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The Reaction of a strike's victim: Dodge, Parry or a power. Each degree of success cancels one hit. */
public final class Evasion {
    public static final Procedure<Game> EVADE = new Procedure<Game>("evasion")
            .decision(
                    "REACT",
                    Evasion::offer,
                    Evasion::react,
                    (game, id) -> game.flow().stop())
            .stage("RESULT", Evasion::cancelHits);

    private static final int MARGIN = 10;

    private Evasion() {}

    private static Actor victim(Game game, Strike strike) {
        return game.actor(strike.getVictims(0).getFigure());
    }

    private static void offer(Game game, int id, Offers offers) {
        Strike strike = game.action(id).getStrike();
        Actor victim = victim(game, strike);
        if (!victim.isStanding()
                || victim.has(ConditionFlag.NO_REACTIONS)
                || game.encounter().isActing(victim.id())) {
            return;
        }
        offers.asReaction(true);
        victim.ask(
                offers,
                victim.name() + " is hit by " + strike.getWeapon().getName() + " ("
                        + Scale.count(strike.getVictims(0).getHits(), "hit") + "). Use the Reaction?");
        offers.add("take-it", 0, "Keep the Reaction");
        boolean canLeave = !strike.hasCentre() || escape(victim, strike) != null;
        if (offers.allows("dodge", 0, canLeave ? null : "The edge of the blast is too far away.")) {
            offers.add("dodge", 0, "Dodge");
            new PowerOptions(new ActionBudget(victim, 0)).offerReactions(offers);
        }
        if (offers.allows("parry", 0, Strikes.isMelee(strike) ? null : "Only a melee attack can be parried.")) {
            offers.add("parry", 0, "Parry");
        }
    }

    /** The way out of a blast, if its edge is within the Agility bonus. */
    private static @Nullable Path escape(Actor victim, Strike strike) {
        MapGeometry geometry = victim.game().geometry();
        int toEdge = Math.max(0, strike.getRadius() - geometry.distance(strike.getCentre(), victim.at()));
        Path path = geometry.away(victim.at(), strike.getCentre(), toEdge + MARGIN);
        return toEdge <= victim.abilities().pace(1) && path.length() >= toEdge ? path : null;
    }

    private static void react(Game game, int id, Choice choice) {
        if (choice.verb().equals("take-it")) {
            game.flow().stop();
            return;
        }
        Strike.Builder strike =
                game.action(id).getStrike().toBuilder().clearTrial().clearEvaded();
        Actor victim = victim(game, strike.build());
        victim.conditions().end(ConditionFlag.LOST_ON_A_REACTION);
        if (game.encounter().scene().getInInitiative()) {
            victim.conditions()
                    .add(Conditions.named(Conditions.REACTED).setExpiry(Durations.untilTurnStarts(victim.id(), 1)));
        }
        boolean psychic = choice.verb().startsWith(PowerOptions.VERB);
        game.announce(victim.event()
                .setReaction(Reacted.newBuilder().setName(choice.option().getLabel())));
        if (psychic) {
            new PowerOptions(new ActionBudget(victim, 0)).use(choice, id);
        } else {
            strike.setTrial(PercentileTests.begin(
                    victim, NamedEnum.of(Ability.class, choice.verb()), "", List.of(), ModifierTarget.EVASION));
        }
        Strikes.put(game, id, strike);
    }

    private static void cancelHits(Game game, int id) {
        Strike strike = game.action(id).getStrike();
        Actor victim = victim(game, strike);
        int degrees = strike.getTrial() == 0
                ? strike.getEvaded()
                : PercentileTests.finish(game, strike.getTrial()).successes();
        int hits = strike.getVictims(0).getHits();
        int left = Math.max(0, hits - degrees);
        Strikes.put(game, id, strike.toBuilder().setVictims(0, Strikes.victim(victim.id(), left)));
        game.announce(victim.event()
                .setEvaded(Evaded.newBuilder().setHits(hits - left).setRemaining(left)));
        Path escape = strike.hasCentre() && left == 0 ? escape(victim, strike) : null;
        if (escape != null) {
            game.encounter().figures().move(victim.id(), escape, "dives");
        }
    }
}
