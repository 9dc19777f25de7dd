package dev.warptable.battle.harm;

import dev.warptable.battle.rules.ModifiedStat;
import dev.warptable.battle.state.Rolls;
import dev.warptable.proto.battle.Wound;

/** The AP and Damage of one wound, with what modified them. An AP of {@link Rolls#NEVER} is none. */
public record WoundProfile(ModifiedStat ap, ModifiedStat damage) {
    public Wound wound() {
        return Wound.newBuilder()
                .setArmourPenetration(ap.value() >= Rolls.NEVER ? 0 : ap.value())
                .setDamage(damage.value())
                .build();
    }
}
