package dev.warptable.battle.rules.entry;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.warptable.battle.army.ArmyLimits;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.pack.limits.PackLimits;
import dev.warptable.proto.battle.Trigger;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An effect of a reaction by which its unit acts, or changes the course of what the enemy is doing. */
public interface ActionEffect extends CompoundEffect {
    /** The windows in which it can happen. */
    List<Trigger> windows();

    @Override
    default List<Effect> inner() {
        return List.of();
    }

    @Override
    default boolean needsAWindow() {
        return true;
    }

    /** The effects happen when a later window opens. */
    record Wait(
            @JsonProperty("for") Trigger window,

            @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
            List<Effect> then)
            implements ActionEffect {
        public Wait {
            PackLimits.require(
                    List.of(Trigger.TRIGGER_SHOTS_ROLLED, Trigger.TRIGGER_ATTACK_ENDED, Trigger.TRIGGER_STATUSES)
                            .contains(window),
                    "it can wait for 'shots rolled', 'attack ended' or 'statuses'",
                    "for");
            PackLimits.count("then", then, 1, MAX_IN_LIST);
            PackLimits.require(
                    Effect.flatten(then).stream().noneMatch(Wait.class::isInstance),
                    "a wait cannot hold another",
                    "then");
        }

        @Override
        public List<Trigger> windows() {
            return Stream.concat(
                            Stream.of(Trigger.TRIGGER_SHOT_AT, Trigger.TRIGGER_AIMED_AT, Trigger.TRIGGER_FIRE_GROUP),
                            window == Trigger.TRIGGER_STATUSES ? AtRest.WINDOWS.stream() : Stream.empty())
                    .distinct()
                    .toList();
        }

        @Override
        public List<Effect> inner() {
            return then;
        }
    }

    /** An action that needs no attack's dice to be in the middle of their rolling, and no combat. */
    interface AtRest extends ActionEffect {
        List<Trigger> WINDOWS = List.of(
                Trigger.TRIGGER_ENEMY_ARRIVED,
                Trigger.TRIGGER_ENEMY_MOVED,
                Trigger.TRIGGER_ENEMY_FALLING_BACK,
                Trigger.TRIGGER_SHOT_AT,
                Trigger.TRIGGER_HEAVY_LOSSES,
                Trigger.TRIGGER_ATTACK_ENDED,
                Trigger.TRIGGER_CHECK_PASSED,
                Trigger.TRIGGER_CHARGE_DECLARED,
                Trigger.TRIGGER_SET_UP_ENDED,
                Trigger.TRIGGER_CHARGED,
                Trigger.TRIGGER_VOLLEY_LOSSES,
                Trigger.TRIGGER_VOLLEYS_ENDED,
                Trigger.TRIGGER_ENEMY_LEFT_COMBAT);

        @Override
        default List<Trigger> windows() {
            return WINDOWS;
        }
    }

    /** The unit shoots at the enemy, or with {@code anyTarget} at one of its player's choice. */
    record Fire(boolean volley, boolean anyTarget) implements AtRest {
        @Override
        public List<Trigger> windows() {
            return Stream.concat(WINDOWS.stream(), Stream.of(Trigger.TRIGGER_SHOTS_ROLLED))
                    .toList();
        }
    }

    /** Whether a move straight at the enemy goes its whole length, or as far as its player likes. */
    enum Toward {
        MUST,
        MAY
    }

    /**
     * The unit may move as far as a characteristic.
     *
     * @param slowed difficult terrain slows a move of Initiative, as it does any of Movement
     * @param inRanks what follows if each model then touches two others
     * @param toward each model goes straight at the enemy, and stops an inch short
     * @param within only a unit that is so near the enemy goes toward it; 0 is any distance
     */
    record Move(
            Stat stat,
            boolean slowed,

            @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
            List<Effect> inRanks,

            @Nullable Toward toward,
            int within)
            implements AtRest {
        public Move {
            PackLimits.require(
                    stat == Stat.M || stat == Stat.I || stat == Stat.IN,
                    "a move is of M, I or IN, not " + stat,
                    "stat");
            PackLimits.require(
                    stat == Stat.I ? !slowed || inRanks.isEmpty() : !slowed && inRanks.isEmpty(),
                    "slowed and inRanks each go only with I, and not together");
            PackLimits.require(
                    toward == null ? within == 0 : stat != Stat.IN && !slowed && inRanks.isEmpty(),
                    "toward goes only with a plain move of M or I, and within only with toward");
            PackLimits.within("within", within, 0, ArmyLimits.RANGE);
            PackLimits.count("inRanks", inRanks, 0, MAX_IN_LIST);
        }

        @Override
        public List<Effect> inner() {
            return inRanks;
        }
    }

    /** The unit makes a charge roll at the enemy or, with {@code setUp}, a set-up move. {@code arrived} follows contact. */
    record CounterCharge(
            boolean setUp,

            @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
            List<Effect> arrived) implements AtRest {
        public CounterCharge {
            PackLimits.count("arrived", arrived, 0, MAX_IN_LIST);
        }

        @Override
        public List<Effect> inner() {
            return arrived;
        }
    }

    /** The unit comes out of Reserves beside the enemy. */
    record Ambush(
            @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
            List<Effect> then) implements ActionEffect {
        public Ambush {
            PackLimits.count("then", then, 0, MAX_IN_LIST);
        }

        @Override
        public List<Trigger> windows() {
            return List.of(Trigger.TRIGGER_ENEMY_MOVED, Trigger.TRIGGER_ENEMY_ARRIVED);
        }

        @Override
        public List<Effect> inner() {
            return then;
        }
    }

    /** Each model with such a melee weapon strikes at once. In a unit that is wiped out, only the last does. */
    record StrikeNow(@Nullable WeaponFilter only) implements ActionEffect {
        @Override
        public List<Trigger> windows() {
            return List.of(Trigger.TRIGGER_CHARGE_ROLLED, Trigger.TRIGGER_LAST_STAND);
        }

        @Override
        public Stream<String> ruleNames() {
            return only == null ? Stream.empty() : only.ruleNames();
        }
    }

    /** Its player may pay one more reaction point for these effects. */
    record Spend(
            @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
            List<Effect> then) implements ActionEffect {
        public Spend {
            PackLimits.count("then", then, 1, MAX_IN_LIST);
        }

        @Override
        public List<Trigger> windows() {
            return List.of(Trigger.values());
        }

        @Override
        public List<Effect> inner() {
            return then;
        }
    }

    /** The reaction that is being declared costs 1 less. */
    record Discount() implements ActionEffect {
        @Override
        public List<Trigger> windows() {
            return List.of(Trigger.TRIGGER_REACTING);
        }
    }

    /** One model of its player's choice takes all the wounds of the fire group. */
    record TakeWounds() implements ActionEffect {
        @Override
        public List<Trigger> windows() {
            return List.of(Trigger.TRIGGER_FIRE_GROUP);
        }
    }

    /** The unit becomes the target of the attack. */
    record DrawFire() implements ActionEffect {
        @Override
        public List<Trigger> windows() {
            return List.of(Trigger.TRIGGER_AIMED_AT);
        }
    }

    /** An attacker that can no longer shoot at its target may choose another. */
    record FreeAttacker() implements ActionEffect {
        @Override
        public List<Trigger> windows() {
            return List.of(Trigger.TRIGGER_SHOT_AT);
        }
    }

    /** The unit makes no check for its heavy losses, or does not gain the status of the check that it failed. */
    record Steady() implements ActionEffect {
        @Override
        public List<Trigger> windows() {
            return List.of(Trigger.TRIGGER_HEAVY_LOSSES, Trigger.TRIGGER_CHECK_FAILED);
        }
    }

    /** The combat is fought a second time. */
    record FightAgain() implements ActionEffect {
        @Override
        public List<Trigger> windows() {
            return List.of(Trigger.TRIGGER_STRIKES_ENDED);
        }
    }

    /** A challenge lapses if its issuer has less printed Weapon Skill than each of the unit's models that could accept. */
    record Spurn() implements ActionEffect {
        @Override
        public List<Trigger> windows() {
            return List.of(Trigger.TRIGGER_CHALLENGED);
        }
    }
}
