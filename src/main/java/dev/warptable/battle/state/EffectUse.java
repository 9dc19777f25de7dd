package dev.warptable.battle.state;

import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.pack.Power;
import dev.warptable.battle.rules.entry.Effect;
import dev.warptable.battle.rules.hook.Circumstance;
import dev.warptable.proto.battle.BattleEvent;
import dev.warptable.proto.battle.EffectChosen;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One effect of a power or of a special rule, about to happen to one unit.
 *
 * @param other the second unit of the step or the window, if there is one
 */
public record EffectUse(
        Effect effect,
        Origin origin,
        UnitCard target,
        Occasion occasion,
        @Nullable UnitCard other) {
    public EffectUse(Effect effect, Origin origin, UnitCard target, Occasion occasion) {
        this(effect, origin, target, occasion, null);
    }

    /** One of a power's effects as it would be used now, for an estimate. */
    public static EffectUse ofPower(Power power, Effect effect, ModelCard focus, UnitCard target) {
        return new EffectUse(
                effect,
                new Origin(power.name(), "", 0, focus.ownUnit(), focus, power.psychic()),
                target,
                Occasion.NONE);
    }

    /** An effect inside this one, for an estimate. */
    public EffectUse with(Effect inner, UnitCard on) {
        return new EffectUse(inner, origin, on, occasion, other);
    }

    /** Tells of the option that a player took for this effect. */
    public void reportChoice(Battle battle, String option) {
        battle.emit(BattleEvent.newBuilder()
                .setEffectChosen(EffectChosen.newBuilder()
                        .setUnit(target.id())
                        .setOption(option)
                        .setCause(origin.name())));
    }

    /**
     * What causes an effect.
     *
     * @param rule the special rule as an army would list it, or empty for a power
     * @param part the effect's place among those of the power or the rule
     * @param unit whose dice are rolled
     * @param focus the model that uses the power, or null for a rule
     */
    public record Origin(
            String name,
            String rule,
            int part,
            UnitCard unit,
            @Nullable ModelCard focus,
            boolean psychic) {}

    /**
     * The attack or combat in the middle of which an effect happens.
     *
     * @param circumstances the bits of those that hold
     * @param times how often it deals its hits
     * @param deferred the slain stay on the table, and statuses and rules are gained, when casualties are removed
     * @param spared models that cannot take its wounds
     */
    public record Occasion(
            long circumstances, int attack, int combat, int times, boolean deferred, List<Integer> spared) {
        public static final Occasion NONE = new Occasion(0, 0, 0, 1, false, List.of());

        /** In a challenge, all but the duellists are spared. */
        public boolean isInDuel() {
            return (circumstances & Circumstance.CHALLENGE.bit()) != 0;
        }

        /** For another unit than the target. An attack removes only its target's casualties, and a combat only its own. */
        public Occasion elsewhere(boolean inTheCombat) {
            return new Occasion(
                    inTheCombat ? circumstances & Circumstance.CHALLENGE.bit() : 0,
                    0,
                    inTheCombat ? combat : 0,
                    times,
                    inTheCombat && deferred,
                    inTheCombat ? spared : List.of());
        }
    }
}
