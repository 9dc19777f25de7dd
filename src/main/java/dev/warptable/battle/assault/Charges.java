package dev.warptable.battle.assault;

import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.field.Contact;
import dev.warptable.battle.field.LineOfSight;
import dev.warptable.battle.field.Placing;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.morale.Statuses;
import dev.warptable.battle.movement.Moves;
import dev.warptable.battle.reaction.ReactionWindows;
import dev.warptable.battle.rules.CurrentStats;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.Triggers;
import dev.warptable.battle.rules.hook.Permission;
import dev.warptable.battle.rules.hook.Quantity;
import dev.warptable.battle.rules.hook.Step;
import dev.warptable.battle.shooting.ShootingAttack;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.Rolls;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.engine.decision.Parameters;
import dev.warptable.engine.flow.Procedure;
import dev.warptable.proto.Option;
import dev.warptable.proto.battle.AttackDeclared;
import dev.warptable.proto.battle.AttackKind;
import dev.warptable.proto.battle.BattleEntity;
import dev.warptable.proto.battle.BattleEvent;
import dev.warptable.proto.battle.Charge;
import dev.warptable.proto.battle.ChargeEnded;
import dev.warptable.proto.battle.Deed;
import dev.warptable.proto.battle.DiceRolled;
import dev.warptable.proto.battle.Duration;
import dev.warptable.proto.battle.MoveKind;
import dev.warptable.proto.battle.RollKind;
import dev.warptable.proto.battle.Status;
import dev.warptable.proto.battle.Trigger;
import dev.warptable.proto.table.Roll;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The Charge sub-phase, and the steps of one charge. */
public final class Charges {
    public static final Procedure<Battle> SUB_PHASE = new Procedure<Battle>("charges")
            .stage("COHERENCY", (battle, unused) -> Statuses.checkCoherency(battle))
            .decision("SELECT", Charges::ask, Charges::answer);

    public static final Procedure<Battle> PROCEDURE = new Procedure<Battle>("charge")
            .stage("WINDOW", (battle, id) -> ReactionWindows.open(battle, Trigger.TRIGGER_CHARGE_DECLARED, id))
            .stage("SET_UP", unlessOver(Charges::setUp))
            .stage("POWERS", unlessOver((battle, id) -> ReactionWindows.open(battle, Trigger.TRIGGER_CHARGING, id)))
            .stage("REACTIONS", unlessOver((battle, id) -> ReactionWindows.open(battle, Trigger.TRIGGER_CHARGED, id)))
            .stage("VOLLEY", unlessOver(Charges::volley))
            .stage("ANSWERING_VOLLEY", unlessOver(Charges::answeringVolley))
            .stage("EVADE", unlessOver((battle, id) -> ReactionWindows.open(battle, Trigger.TRIGGER_VOLLEYS_ENDED, id)))
            .decision("PRESS_ON", Charges::askToPressOn, Charges::pressOn)
            .stage("ROLL", unlessOver(Charges::roll))
            .stage("END", Charges::end);

    private static final String VERB = "charge";
    private static final String TARGET = "target";
    private static final String SET_UP = "set-up";
    private static final String VOLLEY = "volley";
    private static final List<String> YES_OR_NO = List.of("Yes", "No");
    private static final int RANGE = 12 * Plane.INCH;

    /** The least Initiative plus Movement for a set-up move of 2, 3 and so on inches. */
    private static final List<Integer> SET_UP_STEPS = List.of(7, 10, 12, 14, 20);

    private Charges() {}

    private static void ask(Battle battle, int unused, Offers offers) {
        offers.ask(battle.activeSeat(), "Assault phase: declare a charge?");
        LineOfSight sight = new LineOfSight(battle);
        for (UnitCard unit : battle.lineup().units(battle.activeSeat())) {
            if (!offers.allows(VERB, unit.id(), whyNot(battle, unit))) {
                continue;
            }
            List<Integer> targets = new ArrayList<>();
            for (UnitCard enemy : battle.lineup().units(battle.reactiveSeat())) {
                if (offers.allows(VERB, unit.id(), enemy.id(), whyNotCharge(battle, sight, unit, enemy))) {
                    targets.add(enemy.id());
                }
            }
            if (offers.allows(VERB, unit.id(), targets.isEmpty() ? "No enemy is in sight and within 12\"." : null)) {
                Option.Builder option = offers.add(
                                VERB,
                                unit.id(),
                                "Charge with " + unit.name() + (battle.disordered(unit) ? " (Disordered)" : ""))
                        .addParameters(Parameters.entity(TARGET, "Target", targets));
                if (!battle.disordered(unit)) {
                    option.addParameters(Parameters.choice(SET_UP, "Make the set-up move", YES_OR_NO))
                            .addParameters(Parameters.choice(VOLLEY, "Fire a volley", YES_OR_NO));
                }
            }
        }
        offers.orElse(ReactionWindows.PASS, "Declare no more charges");
    }

    private static @Nullable String whyNotCharge(Battle battle, LineOfSight sight, UnitCard unit, UnitCard enemy) {
        String forbidden = RuleContext.of(battle, enemy).against(unit).whyNot(Permission.BE_CHARGED);
        if (forbidden != null) {
            return forbidden;
        }
        return battle.onTable(enemy) && sight.seesWithin(unit, enemy, RANGE)
                ? null
                : "The target of a charge must be in sight and within 12\".";
    }

    private static @Nullable String whyNot(Battle battle, UnitCard unit) {
        String busy = Placing.whyOccupied(battle, unit);
        String barred = busy != null ? busy : RuleContext.of(battle, unit).whyNot(Permission.CHARGE);
        if (barred != null) {
            return barred;
        } else if (battle.did(unit, Deed.DEED_DECLARED_CHARGE)) {
            return "A unit declares one charge in its turn.";
        } else if (battle.did(unit, Deed.DEED_RUSHED)) {
            return "A unit that Rushed cannot charge.";
        } else if (battle.did(unit, Deed.DEED_BARRED_FROM_CHARGING)) {
            return "The way that the unit entered play forbids a charge in this turn.";
        }
        return battle.any(unit, model -> model.base(Stat.M) == 0)
                ? "A model with Movement 0 cannot charge."
                : Moves.whyRooted(battle, unit);
    }

    private static void answer(Battle battle, int unused, Choice choice) {
        if (choice.verb().equals(VERB)) {
            battle.mark(battle.lineup().unit(choice.subject()), Deed.DEED_DECLARED_CHARGE);
            battle.emit(BattleEvent.newBuilder()
                    .setCharge(AttackDeclared.newBuilder()
                            .setAttacker(choice.subject())
                            .setTarget(choice.entity(TARGET))));
            battle.flow().call(PROCEDURE, declare(battle, choice));
            battle.flow().repeat();
        }
    }

    private static int declare(Battle battle, Choice choice) {
        Predicate<String> wants = name -> choice.has(name) && choice.text(name).equals(YES_OR_NO.get(0));
        return battle.create(BattleEntity.newBuilder()
                .setCharge(Charge.newBuilder()
                        .setAttacker(choice.subject())
                        .setTarget(choice.entity(TARGET))
                        .setSetUp(wants.test(SET_UP))
                        .setVolley(wants.test(VOLLEY))));
    }

    /**
     * Rolls a charge on a scratch copy of the battle, and returns whether the set-up move and the roll alone reach the
     * target.
     */
    public static boolean wouldReach(Battle copy, Choice choice) {
        int id = declare(copy, choice);
        setUp(copy, id);
        UnitCard unit = ReactionWindows.attacker(copy, id);
        UnitCard target = ReactionWindows.target(copy, id);
        return copy.did(unit, Deed.DEED_CHARGED)
                || (copy.onTable(unit) && rollHome(copy, unit, target, needed(copy, unit, target)));
    }

    /** A charge is over once either unit has left the table, or the charger has arrived or can no longer move. */
    private static Procedure.Work<Battle> unlessOver(Procedure.Work<Battle> step) {
        return (battle, id) -> {
            UnitCard unit = ReactionWindows.attacker(battle, id);
            if (battle.onTable(unit)
                    && battle.onTable(ReactionWindows.target(battle, id))
                    && !battle.did(unit, Deed.DEED_CHARGED)
                    && Moves.whyRooted(battle, unit) == null) {
                step.run(battle, id);
            } else {
                battle.flow().goTo("END");
            }
        };
    }

    private static void setUp(Battle battle, int id) {
        UnitCard unit = ReactionWindows.attacker(battle, id);
        boolean moves = battle.get(id).getCharge().getSetUp() && !battle.disordered(unit);
        ContactMove contactMove = new ContactMove(
                battle,
                unit,
                List.of(ReactionWindows.target(battle, id)),
                model -> moves
                        ? setUpInches(RuleContext.of(battle, model).against(ReactionWindows.target(battle, id)))
                        : 0);
        if (contactMove.reach(MoveKind.MOVE_KIND_SET_UP)) {
            arrive(battle, unit, ReactionWindows.target(battle, id));
        } else if (moves) {
            contactMove.approach(MoveKind.MOVE_KIND_SET_UP);
        }
    }

    /** The set-up move of the context's model. */
    public static int setUpInches(RuleContext context) {
        int pace = CurrentStats.of(context, Stat.M).value()
                + (context.may(Permission.SET_UP_WITH_INITIATIVE)
                        ? CurrentStats.of(context, Stat.I).value()
                        : 0);
        return context.value(
                Quantity.SET_UP_DISTANCE,
                1 + (int) SET_UP_STEPS.stream().filter(least -> pace >= least).count());
    }

    private static void volley(Battle battle, int id) {
        UnitCard unit = ReactionWindows.attacker(battle, id);
        if (battle.get(id).getCharge().getVolley() && !battle.disordered(unit)) {
            ShootingAttack.beginIfAble(battle, unit, ReactionWindows.target(battle, id), AttackKind.ATTACK_KIND_VOLLEY);
        }
    }

    private static void answeringVolley(Battle battle, int id) {
        UnitCard charged = ReactionWindows.target(battle, id);
        boolean overwatch = battle.get(id).getCharge().getOverwatch();
        if (!battle.locked(charged)) {
            UnitCard charger = ReactionWindows.attacker(battle, id);
            ShootingAttack.beginIfAble(
                    battle,
                    charged,
                    charger,
                    overwatch ? AttackKind.ATTACK_KIND_OVERWATCH : AttackKind.ATTACK_KIND_VOLLEY);
        }
    }

    private static void askToPressOn(Battle battle, int id, Offers offers) {
        UnitCard unit = ReactionWindows.attacker(battle, id);
        String rule = RuleContext.of(battle, unit).allowedBy(Permission.CALL_OFF_CHARGE);
        if (rule != null
                && battle.onTable(unit)
                && battle.get(id).getCharge().getVolley()
                && battle.onTable(ReactionWindows.target(battle, id))) {
            offers.ask(unit.seat(), rule + ": does " + unit.title() + " go on with its charge?");
            offers.add("press-on", 0, "Roll for the charge");
            offers.add(ReactionWindows.PASS, 0, "Stop after the volley");
        }
    }

    private static void pressOn(Battle battle, int id, Choice choice) {
        if (choice.verb().equals(ReactionWindows.PASS)) {
            battle.flow().goTo("END");
        }
    }

    private static void roll(Battle battle, int id) {
        UnitCard unit = ReactionWindows.attacker(battle, id);
        UnitCard target = ReactionWindows.target(battle, id);
        int needed = needed(battle, unit, target);
        if (needed > Rolls.D6 && battle.did(target, Deed.DEED_MOVED)) {
            // The target has Evaded out of any reach.
            return;
        }
        if (rollHome(battle, unit, target, needed)) {
            arrive(battle, unit, target);
        } else {
            Statuses.resist(battle, unit, Status.STATUS_STUNNED, 0, "the failed charge");
        }
    }

    /** The inches that special rules add to the roll, or take from it. */
    private static int bonus(Battle battle, UnitCard unit, UnitCard target) {
        return RuleContext.of(battle, unit)
                .against(target)
                .explain(Quantity.CHARGE_BONUS, 0)
                .unbounded();
    }

    /**
     * The roll must cover both the gap between the nearest models that see each other and the shortest legal path into
     * contact. With no such path it is more than a die can show, so a roll that passes always arrives.
     */
    private static int needed(Battle battle, UnitCard unit, UnitCard target) {
        int bonus = bonus(battle, unit, target);
        int best = Rolls.D6 + bonus;
        double path = new ContactMove(battle, unit, List.of(target), model -> best).chargeLength();
        double distance = Math.max(gapInSight(battle, unit, target), Math.min(path, (best + 1) * Plane.INCH));
        return (int) Math.ceil(distance / Plane.INCH) - bonus;
    }

    /** If moves or casualties have taken the units out of each other's sight, the gap between their nearest models. */
    private static double gapInSight(Battle battle, UnitCard unit, UnitCard target) {
        LineOfSight sight = new LineOfSight(battle);
        double nearest = Double.POSITIVE_INFINITY;
        for (ModelCard model : battle.present(unit)) {
            for (ModelCard enemy : battle.present(target)) {
                double gap = battle.gap(model, enemy);
                if (gap < nearest && sight.sees(model, enemy)) {
                    nearest = gap;
                }
            }
        }
        return Double.isFinite(nearest) ? nearest : Contact.gap(battle, unit, target);
    }

    private static boolean rollHome(Battle battle, UnitCard unit, UnitCard target, int needed) {
        int face = rollDice(battle, unit, needed);
        if (face < needed && RuleContext.of(battle, unit).against(target).may(Permission.REROLL_CHARGES)) {
            face = rollDice(battle, unit, needed);
        }
        int inches = face + bonus(battle, unit, target);
        return face >= needed
                && new ContactMove(battle, unit, List.of(target), model -> inches).reach(MoveKind.MOVE_KIND_CHARGE);
    }

    private static int rollDice(Battle battle, UnitCard unit, int needed) {
        Roll.Builder roll = Rolls.start(unit.seat(), Math.max(1, needed));
        int first = Rolls.add(battle, roll);
        int second = Rolls.add(battle, roll);
        int kept = RuleContext.of(battle, unit).may(Permission.KEEP_HIGHER_CHARGE_DIE)
                ? Math.max(first, second)
                : Math.min(first, second);
        Rolls.report(
                battle,
                DiceRolled.newBuilder()
                        .setKind(RollKind.ROLL_KIND_CHARGE)
                        .setUnit(unit.id())
                        .setPassed(kept >= needed),
                roll);
        return kept;
    }

    private static void arrive(Battle battle, UnitCard unit, UnitCard target) {
        if (battle.onTable(unit)) {
            battle.mark(unit, Deed.DEED_CHARGED);
            Triggers.fire(RuleContext.of(battle, unit).against(target), Step.CHARGE_MOVE);
        }
    }

    private static void end(Battle battle, int id) {
        UnitCard unit = ReactionWindows.attacker(battle, id);
        battle.emit(BattleEvent.newBuilder()
                .setChargeEnded(
                        ChargeEnded.newBuilder().setUnit(unit.id()).setReached(battle.did(unit, Deed.DEED_CHARGED))));
        battle.effects().expire(Duration.DURATION_CHARGE);
        battle.draft().remove(id);
    }
}
