package dev.warptable.battle.harm;

import dev.warptable.battle.rules.ModifiedStat;
import dev.warptable.battle.state.Rolls;
import dev.warptable.proto.battle.Wound;

/**
 * The AP and Damage of one wound, with what modified them. An AP of {@link Rolls#NEVER} is none.
 *
 * @param die what the victim's defences are told of its wound roll
 */
public record WoundProfile(ModifiedStat ap, ModifiedStat damage, int die) {
    public Wound wound() {
        return Wound.newBuilder()
                .setArmourPenetration(ap.value() >= Rolls.NEVER ? 0 : ap.value())
                .setDamage(damage.value())
                .setWoundRoll(die)
                .build();
    }
}
