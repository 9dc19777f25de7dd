package dev.warptable.battle.psychic;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.warptable.battle.army.ArmyLimits;
import dev.warptable.battle.morale.Check;
import dev.warptable.battle.pack.Power;
import dev.warptable.content.Names;
import dev.warptable.engine.dice.Dice;
import dev.warptable.engine.dice.ListedDice;
import dev.warptable.engine.dice.Odds;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One Blessing or Curse away from any match, for people at a real table. The Focus stands alone, and a nullifier always
 * tries. The dice are used in the order of the checks.
 */
public record StandaloneCast(
        String ruleset,
        Power.Kind check,
        Integer focusWillpower,
        @Nullable Integer targetWillpower,
        @Nullable Integer nullifierWillpower,
        @Nullable List<Integer> dice) {

    private record Ruling(boolean takesEffect, boolean nullified, int perilsFace) {}

    public StandaloneCast {
        if (check != Power.Kind.BLESSING && check != Power.Kind.CURSE) {
            throw new IllegalArgumentException("check must be blessing or curse");
        }
        if ((check == Power.Kind.CURSE) != (targetWillpower != null)) {
            throw new IllegalArgumentException("a curse, and only a curse, needs targetWillpower");
        }
        if (check == Power.Kind.BLESSING && nullifierWillpower != null) {
            throw new IllegalArgumentException("a blessing cannot be nullified");
        }
        if (Stream.of(focusWillpower, targetWillpower, nullifierWillpower)
                .anyMatch(value -> value != null && (value < 0 || value > ArmyLimits.STAT))) {
            throw new IllegalArgumentException("Willpower must be 0 to " + ArmyLimits.STAT);
        }
    }

    /** Throws IllegalArgumentException when the dice do not fit. */
    public ObjectNode resolve() {
        ObjectNode answer = JsonNodeFactory.instance.objectNode();
        if (dice == null) {
            Odds<Ruling> odds = Odds.of(this::rule);
            answer.putObject("odds")
                    .put("takesEffect", odds.that(Ruling::takesEffect).toString())
                    .put("perils", odds.that(ruling -> ruling.perilsFace() != 0).toString());
            return answer;
        }
        Ruling ruling = rule(new ListedDice(dice));
        int face = ruling.perilsFace();
        answer.put("takesEffect", ruling.takesEffect())
                .put("perils", face == 0 ? "none" : Names.of(Perils.result(face)))
                .put("ruptureWounds", Perils.wounds(face, focusWillpower));
        return check == Power.Kind.CURSE ? answer.put("nullified", ruling.nullified()) : answer;
    }

    private Ruling rule(Dice faces) {
        if (targetWillpower == null) {
            Check manifestation = Check.roll(focusWillpower, faces);
            return new Ruling(manifestation.passed(), false, manifestation.doubled());
        }
        Check resistance = Check.roll(targetWillpower, faces);
        boolean nullified = !resistance.passed()
                && nullifierWillpower != null
                && Check.roll(nullifierWillpower, Nullify.bonus(nullifierWillpower, focusWillpower, false), faces)
                        .passed();
        return new Ruling(!resistance.passed() && !nullified, nullified, resistance.doubled());
    }
}
