package dev.warptable.d20.turn;

import dev.warptable.content.Names;
import dev.warptable.d20.check.Stat;
import dev.warptable.d20.combat.OpportunityAttacks;
import dev.warptable.d20.combat.Reach;
import dev.warptable.d20.pack.Condition;
import dev.warptable.d20.pack.ConditionFlag;
import dev.warptable.d20.sheet.ActionCost;
import dev.warptable.d20.sheet.Actor;
import dev.warptable.d20.sheet.D20Roll;
import dev.warptable.d20.sheet.Game;
import dev.warptable.d20.sheet.Sheets;
import dev.warptable.d20.sheet.Vitals;
import dev.warptable.encounter.state.Durations;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.engine.decision.Parameters;
import dev.warptable.engine.flow.Procedure;
import dev.warptable.proto.Parameter;
import dev.warptable.proto.d20.D20Entity;
import dev.warptable.proto.d20.Deed;
import dev.warptable.proto.d20.Sheet;
import dev.warptable.proto.encounter.Effect;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The actions that neither attack, move nor cast. Those that provoke take effect after the attacks of opportunity. */
public final class MiscActions {
    public static final Procedure<Game> EXPOSED = new Procedure<Game>("errand")
            .stage(
                    "PROVOKE",
                    (game, id) -> OpportunityAttacks.provoke(
                            game.actor(game.get(id).getDeed().getFigure())))
            .stage("FINISH", MiscActions::finish);

    private static final int FIRST_AID = 15;

    private enum Action {
        STAND(ActionCost.MOVE, "Stand up"),
        DRAW(ActionCost.MOVE, "Draw a weapon"),
        TAKE_MATERIALS(ActionCost.MOVE, "Take materials in hand"),
        FIRST_AID(ActionCost.STANDARD, "Give first aid"),
        WAKE(ActionCost.STANDARD, "Wake a sleeper"),
        TOTAL_DEFENCE(ActionCost.STANDARD, "Total defence"),
        LOWER_RESISTANCE(ActionCost.STANDARD, "Lower power resistance"),
        TURN_UNDEAD(ActionCost.STANDARD, "Turn undead"),
        REBUKE_UNDEAD(ActionCost.STANDARD, "Rebuke undead"),
        RITUAL(ActionCost.FULL_ROUND, "Begin the two-hour ritual"),
        DROP_PRONE(ActionCost.FREE, "Drop prone"),
        DROP_WEAPON(ActionCost.FREE, "Drop the weapon");

        final ActionCost cost;
        final String label;
        final String verb = name().toLowerCase(Locale.ROOT).replace('_', '-');

        Action(ActionCost cost, String label) {
            this.cost = cost;
            this.label = label;
        }
    }

    private MiscActions() {}

    static void offer(Actor actor, Offers offers) {
        for (Action action : Action.values()) {
            List<Parameter> parameters = offers.allows(action.verb, actor.id(), action.cost.whyNot(actor))
                    ? parameters(actor, action)
                    : null;
            if (parameters != null) {
                offers.add(action.verb, actor.id(), action.label).addAllParameters(parameters);
            }
        }
    }

    /** Null when there is no call for it. */
    private static @Nullable List<Parameter> parameters(Actor actor, Action action) {
        Sheet sheet = actor.sheet();
        return switch (action) {
            case STAND -> when(actor.is(Condition.PRONE));
            case DROP_PRONE -> when(!actor.is(Condition.PRONE));
            case DROP_WEAPON -> when(actor.is(Condition.WIELDING));
            case TOTAL_DEFENCE -> when(actor.game().inInitiative() && !actor.has(ConditionFlag.GRAPPLING));
            case TAKE_MATERIALS ->
                when(sheet.getCallingsCount() > 0
                        && !sheet.getMaterialsInHand()
                        && !actor.has(ConditionFlag.GRAPPLING));
            case LOWER_RESISTANCE ->
                when(actor.stats().highest(Stat.POWER_RESISTANCE) > 0 && !actor.is(Condition.RESISTANCE_LOWERED));
            case TURN_UNDEAD, REBUKE_UNDEAD -> when(TurnUndead.isPossible(actor));
            case RITUAL -> when(DaemonRitual.isPossible(actor));
            case FIRST_AID -> beside(actor, other -> other.is(Condition.DYING));
            case WAKE -> beside(actor, other -> other.has(ConditionFlag.WAKES));
            case DRAW -> {
                List<String> others = sheet.getWeaponsList().stream()
                        .filter(name -> !name.equals(Reach.inHand(actor).name()))
                        .toList();
                yield others.isEmpty() ? null : List.of(Parameters.choice("weapon", "Weapon", others));
            }
        };
    }

    private static @Nullable List<Parameter> when(boolean possible) {
        return possible ? List.of() : null;
    }

    private static @Nullable List<Parameter> beside(Actor actor, Predicate<Actor> test) {
        List<Integer> ids = actor.game().present().stream()
                .filter(other -> test.test(other) && actor.isBeside(other))
                .map(Actor::id)
                .toList();
        return ids.isEmpty() ? null : List.of(Parameters.entity("target", "Whom", ids));
    }

    static void take(Actor actor, Choice choice) {
        Game game = actor.game();
        Action action = Objects.requireNonNull(Names.constant(Action.values(), choice.verb()));
        action.cost.pay(actor);
        switch (action) {
            case STAND, FIRST_AID ->
                game.flow()
                        .call(
                                EXPOSED,
                                game.begin(D20Entity.newBuilder()
                                        .setDeed(Deed.newBuilder()
                                                .setFigure(actor.id())
                                                .addAllTargets(
                                                        choice.has("target")
                                                                ? choice.entities("target")
                                                                : List.of()))));
            case DROP_PRONE -> actor.mark(Condition.PRONE, true);
            case TOTAL_DEFENCE -> untilNextTurn(actor, Condition.TOTAL_DEFENCE);
            case LOWER_RESISTANCE -> untilNextTurn(actor, Condition.RESISTANCE_LOWERED);
            case DRAW -> {
                actor.does("draws a weapon: " + choice.text("weapon"));
                Sheets.wield(actor, choice.text("weapon"));
            }
            case DROP_WEAPON -> {
                actor.does("drops a weapon");
                actor.mark(Condition.WIELDING, false);
            }
            case TAKE_MATERIALS -> {
                actor.does("takes materials in hand");
                actor.edit(sheet -> sheet.setMaterialsInHand(true));
            }
            case WAKE -> {
                Actor sleeper = game.actor(choice.entity("target"));
                actor.does("shakes " + sleeper.name());
                Vitals.endAll(sleeper, ConditionFlag.WAKES);
                Vitals.review(sleeper);
            }
            case TURN_UNDEAD, REBUKE_UNDEAD -> TurnUndead.attempt(actor, action == Action.REBUKE_UNDEAD);
            case RITUAL -> DaemonRitual.begin(actor);
        }
    }

    private static void untilNextTurn(Actor actor, String condition) {
        actor.add(Effect.newBuilder().setName(condition).setExpiry(Durations.untilTurnStarts(actor.id(), 1)));
    }

    /** With a patient it is first aid, and otherwise standing up. */
    private static void finish(Game game, int id) {
        Deed deed = game.get(id).getDeed();
        Actor actor = game.actor(deed.getFigure());
        game.finish(id);
        if (actor.canAct() && deed.getTargetsCount() == 0) {
            actor.mark(Condition.PRONE, false);
        } else if (actor.canAct()) {
            Actor patient = game.actor(deed.getTargets(0));
            actor.does("tends " + patient.name());
            if (D20Roll.of(actor, Stat.HEAL, "first aid").passes(FIRST_AID)) {
                Vitals.stabilise(patient);
            }
        }
    }
}
