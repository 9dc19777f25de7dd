package dev.warptable.battle.movement;

import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.field.Placing;
import dev.warptable.battle.reaction.ReactionWindows;
import dev.warptable.battle.rules.HooksInPlay;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.hook.Permission;
import dev.warptable.battle.state.Battle;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.engine.flow.Procedure;
import dev.warptable.proto.battle.Location;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Once both armies are deployed, a unit that a rule lets do so is taken up and deployed again in its zone. */
public final class Redeployment {
    public static final Procedure<Battle> PROCEDURE = new Procedure<Battle>("redeployment")
            .decision("TAKE_UP", Redeployment::ask, Redeployment::takeUp)
            .decision("PLACE", Redeployment::askPlace, (battle, unit, choice) -> Deployment.place(battle, choice))
            .decision("JOIN", Redeployment::askJoin, Redeployment::join);

    private static final String REDEPLOY = "redeploy";

    private Redeployment() {}

    /** The side that deployed first does so first again. */
    static void begin(Battle battle) {
        if (!HooksInPlay.include(battle, Permission.REDEPLOY)) {
            return;
        }
        int first = battle.turn().getFirstSeat();
        for (int seat : List.of(first, Battle.enemyOf(first))) {
            for (UnitCard unit : battle.lineup().units(seat)) {
                if (mayRedeploy(battle, unit)) {
                    battle.flow().call(PROCEDURE, unit.id());
                }
            }
        }
    }

    private static boolean mayRedeploy(Battle battle, UnitCard unit) {
        UnitCard whole = battle.unitOf(unit.models().get(0));
        return !battle.hasGuests(unit)
                && battle.onTable(battle.carrierOf(whole))
                && unit.models().stream()
                        .allMatch(model -> RuleContext.of(battle, model).may(Permission.REDEPLOY));
    }

    private static void ask(Battle battle, int id, Offers offers) {
        UnitCard unit = battle.lineup().unit(id);
        if (mayRedeploy(battle, unit)) {
            offers.ask(
                    unit.seat(),
                    RuleContext.of(battle, unit.models().get(0)).allowedBy(Permission.REDEPLOY) + ": deploy "
                            + unit.name() + " again?");
            offers.add(ReactionWindows.PASS, 0, "Leave it where it is");
            offers.add(REDEPLOY, id, "Take up " + unit.name());
        }
    }

    private static void takeUp(Battle battle, int id, Choice choice) {
        UnitCard unit = battle.lineup().unit(id);
        if (choice.verb().equals(ReactionWindows.PASS)) {
            battle.flow().stop();
            return;
        }
        if (battle.hasJoined(unit)) {
            Joining.leave(battle, unit);
        }
        Placing.takeUp(battle, unit);
    }

    private static void askPlace(Battle battle, int id, Offers offers) {
        UnitCard unit = battle.lineup().unit(id);
        if (battle.isAt(unit, Location.LOCATION_UNDEPLOYED)) {
            offers.ask(unit.seat(), "Deploy " + unit.name() + " again.");
            Manoeuvre.DEPLOY.offer(battle, unit, null, offers);
            Transports.offer(battle, unit, transport -> whyOutside(battle, transport), offers);
            Joining.offer(battle, unit, null, host -> whyNotBoardWith(battle, unit, host), offers);
        }
    }

    private static @Nullable String whyOutside(Battle battle, UnitCard transport) {
        return battle.onTable(transport)
                        && battle.deploymentZone(transport.seat())
                                .holds(battle.base(transport.models().get(0)))
                ? null
                : "The transport is not within the deployment zone.";
    }

    private static @Nullable String whyNotBoardWith(Battle battle, UnitCard character, UnitCard host) {
        UnitCard transport = battle.carrierOf(host);
        if (transport == host) {
            return "To join a unit that is not embarked, first deploy in coherency with it.";
        }
        String outside = whyOutside(battle, transport);
        return outside != null ? outside : Transports.whyNoRoom(battle, character, transport, host);
    }

    private static void askJoin(Battle battle, int id, Offers offers) {
        UnitCard unit = battle.lineup().unit(id);
        if (battle.onTable(unit)) {
            offers.ask(unit.seat(), "Join a unit with " + unit.name() + "?");
            Joining.offer(battle, unit, null, offers);
            offers.orElse(ReactionWindows.PASS, "Stay alone");
        }
    }

    private static void join(Battle battle, int unused, Choice choice) {
        if (choice.verb().equals(Joining.JOIN)) {
            Joining.join(battle, choice);
        }
    }
}
