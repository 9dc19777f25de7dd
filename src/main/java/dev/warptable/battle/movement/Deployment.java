package dev.warptable.battle.movement;

import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.field.ModelPath;
import dev.warptable.battle.field.Placing;
import dev.warptable.battle.field.RefusedPlaces;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.geometry.Shape;
import dev.warptable.battle.reaction.ReactionWindows;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.Triggers;
import dev.warptable.battle.rules.hook.Permission;
import dev.warptable.battle.rules.hook.Step;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.Rolls;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.engine.flow.Procedure;
import dev.warptable.proto.battle.DiceRolled;
import dev.warptable.proto.battle.Location;
import dev.warptable.proto.battle.RollKind;
import dev.warptable.proto.battle.Topic;
import dev.warptable.proto.table.Roll;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;

/** Deploys both armies, from an empty table to the first turn. */
public final class Deployment {
    public static final Procedure<Battle> PROCEDURE = new Procedure<Battle>("deployment")
            .stage("MAP", Deployment::prepare)
            .decision("ZONE", (battle, unused, offers) -> {}, ZoneSelection::choose, ZoneSelection::allot)
            .stage("MARK_ZONES", ZoneSelection::mark)
            .stage("ROLL_OFF", (battle, unused) -> rollOff(battle, "declaring last"))
            .decision("DECLARE", Deployment::askDeclare, Deployment::declare)
            .stage("OTHER_DECLARES", (battle, unused) -> handOver(battle, "DECLARE"))
            .stage("SECOND_ROLL_OFF", (battle, unused) -> rollOff(battle, "deploying last and going second"))
            .decision("DEPLOY", Deployment::askDeploy, Deployment::deploy)
            .stage("OTHER_DEPLOYS", (battle, unused) -> handOver(battle, "DEPLOY"))
            .decision("SEIZE", Deployment::askSeize, Deployment::answerSeize, Deployment::seize);

    /** The deployment of a mission that begins with both armies on the table. */
    public static final Procedure<Battle> READY = new Procedure<Battle>("ready")
            .stage("MAP", (battle, unused) -> ZoneSelection.rollMap(battle))
            .stage("MARK_ZONES", ZoneSelection::mark)
            .stage("DEPLOY", Deployment::spreadBothArmies)
            .stage("ROLL_OFF", Deployment::chooseFirst);

    private static final String RESERVE = "reserve";
    private static final String SEIZE = "seize";
    private static final String DEPLOY_ALL = "deploy-all";

    private Deployment() {}

    private static void prepare(Battle battle, int unused) {
        battle.lineup().units().stream()
                .filter(unit -> !RuleContext.of(battle, unit).may(Permission.DEPLOY))
                .forEach(unit -> Placing.reserve(battle, unit));
        ZoneSelection.rollMap(battle);
        if (ZoneSelection.areRolledFor(battle)) {
            rollOff(battle, "the first zone");
        }
    }

    private static void chooseFirst(Battle battle, int unused) {
        if (battle.lineup().mission().redFirst()) {
            putFirst(battle, 0);
        } else {
            rollOff(battle, "going second");
        }
    }

    /** The loser goes first. */
    private static void rollOff(Battle battle, String prize) {
        int lead = 0;
        while (lead == 0) {
            Roll.Builder red = Rolls.start(0, 0);
            Roll.Builder blue = Rolls.start(1, 0);
            lead = Rolls.add(battle, red) - Rolls.add(battle, blue);
            Rolls.report(
                    battle,
                    DiceRolled.newBuilder().setKind(RollKind.ROLL_KIND_ROLL_OFF).setCause(prize),
                    red,
                    blue);
        }
        putFirst(battle, lead < 0 ? 0 : 1);
    }

    private static void putFirst(Battle battle, int seat) {
        battle.put(battle.turn().toBuilder().setFirstSeat(seat).setActiveSeat(seat));
    }

    private static void handOver(Battle battle, String stage) {
        if (battle.activeSeat() == battle.turn().getFirstSeat()) {
            battle.put(battle.turn().toBuilder().setActiveSeat(battle.reactiveSeat()));
            battle.flow().goTo(stage);
        }
    }

    private static List<UnitCard> undeployed(Battle battle) {
        return battle.lineup().units(battle.activeSeat()).stream()
                .filter(unit -> battle.isAt(unit, Location.LOCATION_UNDEPLOYED))
                .toList();
    }

    private static void askDeclare(Battle battle, int unused, Offers offers) {
        offers.ask(
                battle.activeSeat(), "Before deployment: attach characters, embark units, or hold them in Reserves?");
        List<UnitCard> waiting = undeployed(battle);
        String last = waiting.size() == 1 ? "At least one unit must deploy on the battlefield." : null;
        for (UnitCard unit : waiting) {
            if (offers.allows(RESERVE, unit.id(), last)) {
                offers.add(RESERVE, unit.id(), "Hold " + unit.name() + " in Reserves");
            }
            Joining.offer(battle, unit, null, offers);
            if (offers.allows(Transports.EMBARK, unit.id(), last)) {
                Transports.offer(battle, unit, Transports.ANYWHERE, offers);
            }
        }
        offers.orElse(ReactionWindows.PASS, "Deploy all the rest on the battlefield");
    }

    private static void declare(Battle battle, int unused, Choice choice) {
        if (choice.verb().equals(ReactionWindows.PASS)) {
            return;
        }
        organise(battle, choice);
        battle.flow().repeat();
    }

    private static void organise(Battle battle, Choice choice) {
        UnitCard unit = battle.lineup().unit(choice.subject());
        switch (choice.verb()) {
            case RESERVE -> Placing.reserve(battle, unit);
            case Joining.JOIN -> Joining.join(battle, choice);
            default -> Placing.embark(battle, unit, battle.lineup().unit(choice.entity(Transports.TRANSPORT)));
        }
    }

    private static void askDeploy(Battle battle, int unused, Offers offers) {
        offers.ask(battle.activeSeat(), "Deploy your army.");
        for (UnitCard unit : undeployed(battle)) {
            Manoeuvre.DEPLOY.offer(battle, unit, null, offers);
            Manoeuvre.INFILTRATE.offer(
                    battle, unit, RuleContext.of(battle, unit).whyNot(Permission.INFILTRATE), offers);
            Joining.offer(battle, unit, null, offers);
            Transports.offer(
                    battle,
                    unit,
                    transport -> battle.isAt(transport, Location.LOCATION_RESERVES)
                            ? "It is too late to join the Reserves."
                            : null,
                    offers);
        }
        offers.orElse(DEPLOY_ALL, "Spread the rest across my zone");
    }

    private static void deploy(Battle battle, int unused, Choice choice) {
        if (choice.verb().equals(DEPLOY_ALL)) {
            spread(battle, undeployed(battle));
            return;
        }
        Manoeuvre.of(choice)
                .ifPresentOrElse(
                        manoeuvre -> {
                            UnitCard unit = battle.lineup().unit(choice.subject());
                            settle(battle, unit, manoeuvre, new MovePlanner(battle, manoeuvre, choice).plan(choice));
                            MoveExecution.pivot(battle, unit, choice);
                        },
                        () -> organise(battle, choice));
        battle.flow().repeat();
    }

    private static void spreadBothArmies(Battle battle, int unused) {
        spread(battle, battle.lineup().units(0));
        spread(battle, battle.lineup().units(1));
    }

    /** The units are of one side. Their zone only gets fuller, so a place that one was refused is not tried for the next. */
    private static void spread(Battle battle, List<UnitCard> units) {
        RefusedPlaces refused = new RefusedPlaces();
        for (UnitCard unit : units) {
            MovePlanner planner = new MovePlanner(battle, unit, Manoeuvre.DEPLOY);
            settle(battle, unit, Manoeuvre.DEPLOY, planner.wholeToward(station(battle, unit), refused));
        }
    }

    /** A unit that does not fit in the zone waits in Reserves. */
    private static void settle(Battle battle, UnitCard unit, Manoeuvre manoeuvre, List<ModelPath> modelPaths) {
        if (modelPaths.size() == battle.standing(unit).size()) {
            Placing.put(battle, unit, manoeuvre.kind(), modelPaths);
            if (manoeuvre == Manoeuvre.INFILTRATE
                    && !modelPaths.stream()
                            .allMatch(modelPath ->
                                    battle.deploymentZone(unit.seat()).holds(modelPath.base()))) {
                Triggers.fire(RuleContext.of(battle, unit), Step.FORWARD_DEPLOYMENT);
            }
        } else {
            Placing.reserve(battle, unit);
        }
    }

    /** The unit's place in an even line along its zone, toward the front. */
    static Coordinate station(Battle battle, UnitCard unit) {
        Shape zone = battle.deploymentZone(unit.seat()).outline();
        List<UnitCard> army = battle.lineup().units(unit.seat());
        double share = (army.indexOf(unit) + 1.0) / (army.size() + 1);
        Coordinate min = zone.min();
        Coordinate max = zone.max();
        Coordinate middle = Plane.centre(zone.corners());
        boolean wide = max.x - min.x >= max.y - min.y;
        Coordinate post = wide
                ? new Coordinate(min.x + share * (max.x - min.x), middle.y)
                : new Coordinate(middle.x, min.y + share * (max.y - min.y));
        Coordinate enemy = Plane.centre(
                battle.deploymentZone(Battle.enemyOf(unit.seat())).outline().corners());
        Coordinate ahead = wide ? new Coordinate(post.x, enemy.y) : new Coordinate(enemy.x, post.y);
        return Plane.rounded(Plane.toward(post, ahead, Math.min(max.x - min.x, max.y - min.y) / 4));
    }

    private static void askSeize(Battle battle, int unused, Offers offers) {
        int second = Battle.enemyOf(battle.turn().getFirstSeat());
        if (!battle.delegates(second, Topic.TOPIC_ORDER)) {
            offers.ask(second, "Try to Seize the Initiative? On a 6, you take the first turn.");
            offers.add(SEIZE, 0, "Roll to go first");
            offers.add(ReactionWindows.PASS, 0, "Go second");
        }
    }

    private static void answerSeize(Battle battle, int unused, Choice choice) {
        if (choice.verb().equals(SEIZE)) {
            seize(battle, unused);
        }
    }

    private static void seize(Battle battle, int unused) {
        int second = Battle.enemyOf(battle.turn().getFirstSeat());
        Roll.Builder roll = Rolls.start(second, Rolls.D6);
        boolean seized = Rolls.add(battle, roll) == Rolls.D6;
        Rolls.report(
                battle,
                DiceRolled.newBuilder().setKind(RollKind.ROLL_KIND_SEIZE).setPassed(seized),
                roll);
        if (seized) {
            putFirst(battle, second);
        }
    }
}
