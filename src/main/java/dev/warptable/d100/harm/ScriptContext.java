package dev.warptable.d100.harm;

import dev.warptable.content.DiceExpression;
import dev.warptable.d100.pack.Ability;
import dev.warptable.d100.pack.ConditionFlag;
import dev.warptable.d100.pack.Formula;
import dev.warptable.d100.pack.Instruction;
import dev.warptable.d100.pack.Trait;
import dev.warptable.d100.sheet.Actor;
import dev.warptable.d100.sheet.Foes;
import dev.warptable.d100.sheet.Game;
import dev.warptable.encounter.map.Scale;
import dev.warptable.proto.d100.Script;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A script at one of its steps: whom it concerns, and what its formulas come to. */
record ScriptContext(Game game, Script.Builder script) {
    Actor subject() {
        return game.actor(script.getSubject());
    }

    Actor source() {
        return game.actor(script.getSource());
    }

    /** The start of a script that goes on with this one's numbers. */
    Script.Builder branch() {
        return script.clone();
    }

    void run(List<Instruction> steps, Script.Builder branch) {
        Scripts.run(steps, branch, game);
    }

    boolean affects(Actor actor) {
        return !actor.isGone() && actor.id() != script.getSpared();
    }

    /** Zero for no formula. The noun says what its dice are for, such as "rounds". */
    int roll(@Nullable Formula formula, String noun) {
        return formula == null ? 0 : subject().roll(noun + " (" + script.getCause() + ")", dice(formula));
    }

    /** In hundredths of a metre. */
    int length(@Nullable Formula metres) {
        return Math.max(0, roll(metres, "metres")) * Scale.UNIT;
    }

    DiceExpression dice(Formula formula) {
        return formula.with(variable -> switch (variable) {
            case P -> script.getRating();
            case X -> script.getAmount();
            case D -> script.getDealt();
            case DOS -> script.getSuccesses();
            case DOF -> script.getFailures();
            case TB -> subject().abilities().bonus(Ability.TOUGHNESS);
            case SB -> subject().abilities().bonus(Ability.STRENGTH);
            case WP -> subject().abilities().value(Ability.WILLPOWER);
        });
    }

    /** True for no test. */
    boolean is(Actor actor, Instruction.@Nullable Being being) {
        if (being == null) {
            return true;
        }
        boolean living = !actor.is(Trait.DAEMON) && !actor.is(Trait.MACHINE);
        return switch (being) {
            case LIVING -> living;
            case SOULED -> living && !actor.is(Trait.UNTOUCHABLE);
            case SENTIENT -> !actor.is(Trait.ANIMAL) && !actor.is(Trait.MACHINE);
            case HEARING -> living && !actor.has(ConditionFlag.DEAF);
            case IMPLANTED -> actor.is(Trait.IMPLANTS);
            case WARP_PROOF -> actor.is(Trait.DAEMON) || actor.is(Trait.UNTOUCHABLE) || actor.is(Trait.WARDED);
            case DEAD -> actor.has(ConditionFlag.DEAD);
            case CLEAR -> new Foes(actor).isClearOf(source());
            case CORNERED -> new Foes(actor).isCorneredBy(source());
        };
    }

    /** One of the actors, by a die if there is a choice. */
    Actor pick(List<Actor> actors) {
        return actors.get(
                actors.size() == 1 ? 0 : subject().roll("whom it takes", new DiceExpression(1, actors.size(), 0)) - 1);
    }
}
