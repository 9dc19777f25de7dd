package dev.warptable.d100.harm;

import dev.warptable.content.DiceExpression;
import dev.warptable.d100.sheet.Actor;
import dev.warptable.encounter.state.Encounter;
import dev.warptable.proto.table.Roll;
import java.util.ArrayList;
import java.util.List;

/** The damage dice of one hit of an attack. */
record DamageRoll(List<Integer> kept, int bonus, boolean naturalTen) {
    /** A d5 is thrown as a d10 and halved, since its 10 matters. Tearing throws one more and drops the lowest. */
    static DamageRoll roll(Actor attacker, DiceExpression dice, boolean tearing) {
        if (dice.isFixed()) {
            return new DamageRoll(List.of(), dice.bonus(), false);
        }
        Encounter encounter = attacker.game().encounter();
        boolean halved = dice.sides() == 5;
        Roll roll = encounter.throwDice(
                attacker.audience(), attacker.seat(), dice.count() + (tearing ? 1 : 0), halved ? 10 : dice.sides());
        List<Integer> kept = roll.getDiceList().stream()
                .sorted()
                .skip(tearing ? 1 : 0)
                .map(face -> halved ? (face + 1) / 2 : face)
                .toList();
        DamageRoll damage = new DamageRoll(
                kept, dice.bonus(), roll.getSides() == 10 && roll.getDiceList().contains(10));
        String purpose = "damage" + (halved ? ", halved as a d5" : "") + (tearing ? ", dropping the lowest" : "");
        encounter.report(attacker.audience(), attacker.id(), purpose, roll, dice.bonus(), damage.total());
        return damage;
    }

    int total() {
        return Math.max(0, kept.stream().mapToInt(Integer::intValue).sum() + bonus);
    }

    int lowest() {
        return kept.isEmpty() ? Integer.MAX_VALUE : kept.get(0);
    }

    DamageRoll withLowestAs(int face) {
        List<Integer> changed = new ArrayList<>(kept);
        changed.set(0, face);
        return new DamageRoll(changed, bonus, naturalTen);
    }
}
