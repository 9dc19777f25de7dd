package dev.warptable.battle.rules.entry;

import com.fasterxml.jackson.annotation.JsonCreator;
import dev.warptable.battle.army.ArmyLimits;
import dev.warptable.battle.pack.limits.PackLimits;
import dev.warptable.battle.rules.hook.Step;
import org.jspecify.annotations.Nullable;

/**
 * One melee attack that a rule gives after a step. A bare name stands for {@code weapon}.
 *
 * @param weapon one of a pack's weapons
 * @param minHits after hit rolls, the fewest hits that the group must have scored
 */
public record ExtraStrike(String weapon, int minHits) {
    public ExtraStrike {
        weapon = PackLimits.name("weapon", weapon);
        PackLimits.within("minHits", minHits, 0, ArmyLimits.STAT);
    }

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public static ExtraStrike named(String weapon) {
        return new ExtraStrike(weapon, 0);
    }

    void requireFits(@Nullable Step step, @Nullable AftermathOption option) {
        PackLimits.require(
                step == Step.HIT_ROLLS
                        || step == Step.SLAIN
                        || (option != null && !option.target().isEmpty()),
                "a strike follows 'hit rolls' or 'slain', or is part of an option with a target",
                "strike");
        PackLimits.require(minHits == 0 || step == Step.HIT_ROLLS, "minHits goes only with 'hit rolls'", "strike");
    }
}
