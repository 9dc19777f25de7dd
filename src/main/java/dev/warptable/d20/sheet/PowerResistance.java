package dev.warptable.d20.sheet;

import dev.warptable.d20.check.Feat;
import dev.warptable.d20.check.Stat;
import dev.warptable.d20.pack.Condition;
import dev.warptable.proto.d20.D20Event;
import dev.warptable.proto.d20.Resisted;

/** The check that a power must pass to overcome a target's power resistance. */
public final class PowerResistance {
    private PowerResistance() {}

    public static boolean overcome(Actor caster, Actor target, int level, String power) {
        int rating = target.stats().highest(Stat.POWER_RESISTANCE);
        if (rating <= 0 || caster.id() == target.id() || target.is(Condition.RESISTANCE_LOWERED)) {
            return true;
        }
        boolean through = D20Roll.ofLevel(caster, level, "a check against the power resistance of " + target.name())
                .plus("Power Penetration", caster.has(Feat.POWER_PENETRATION) ? 2 : 0)
                .dcKnownTo(target.audience())
                .passes(rating);
        if (!through) {
            target.announce(
                    D20Event.newBuilder().setResisted(Resisted.newBuilder().setPower(power)));
        }
        return through;
    }
}
