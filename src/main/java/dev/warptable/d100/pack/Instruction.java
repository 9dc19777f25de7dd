package dev.warptable.d100.pack;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.warptable.encounter.setup.NamedEnum;
import dev.warptable.encounter.state.Labels;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One step of what a table row, a power or a condition does. Steps run in order on a subject, and have a source: the
 * psyker, the attacker or whoever is feared.
 */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, include = JsonTypeInfo.As.WRAPPER_OBJECT)
@JsonSubTypes({
    @JsonSubTypes.Type(name = "each", value = Instruction.Each.class),
    @JsonSubTypes.Type(name = "when", value = Instruction.When.class),
    @JsonSubTypes.Type(name = "test", value = Instruction.Attempt.class),
    @JsonSubTypes.Type(name = "contest", value = Instruction.Contest.class),
    @JsonSubTypes.Type(name = "routine", value = Instruction.Routine.class),
    @JsonSubTypes.Type(name = "table", value = Instruction.Consult.class),
    @JsonSubTypes.Type(name = "fear", value = Instruction.Fear.class),
    @JsonSubTypes.Type(name = "damage", value = Instruction.Hurt.class),
    @JsonSubTypes.Type(name = "blast", value = Instruction.Blast.class),
    @JsonSubTypes.Type(name = "change", value = Instruction.Change.class),
    @JsonSubTypes.Type(name = "condition", value = Instruction.Impose.class),
    @JsonSubTypes.Type(name = "lift", value = Instruction.Lift.class),
    @JsonSubTypes.Type(name = "push", value = Instruction.Push.class),
    @JsonSubTypes.Type(name = "gear", value = Instruction.Gear.class),
    @JsonSubTypes.Type(name = "zone", value = Instruction.Spread.class),
    @JsonSubTypes.Type(name = "summon", value = Instruction.Summon.class),
    @JsonSubTypes.Type(name = "swap", value = Instruction.Swap.class),
    @JsonSubTypes.Type(name = "mirror", value = Instruction.Mirror.class),
    @JsonSubTypes.Type(name = "end", value = Instruction.End.class),
    @JsonSubTypes.Type(name = "prompt", value = Instruction.Prompt.class)
})
public sealed interface Instruction {
    /** The lists of steps inside this one. */
    default List<List<Instruction>> branches() {
        return List.of();
    }

    /** Something that may be true of the subject. */
    enum Being implements NamedEnum {
        LIVING,
        /** Living, and with a soul. */
        SOULED,
        SENTIENT,
        HEARING,
        IMPLANTED,
        /** A daemon, an untouchable or something warded. */
        WARP_PROOF,
        DEAD,
        /** Out of the source's sight, or well away from it. */
        CLEAR,
        CORNERED
    }

    /** For everyone within the radius of the subject, or on the map, in initiative order. */
    record Each(
            @Nullable Formula radius,
            boolean others,
            @Nullable Being only,
            List<Instruction> then) implements Instruction {
        @Override
        public List<List<Instruction>> branches() {
            return List.of(then);
        }
    }

    record When(
            @Nullable Being is,
            @Nullable Formula value,
            int atLeast,
            List<Instruction> then,
            List<Instruction> otherwise)
            implements Instruction {
        @Override
        public List<List<Instruction>> branches() {
            return List.of(then, otherwise);
        }
    }

    /** Tests the subject's best of the abilities. Its branches see the test's DoS and DoF. */
    record Attempt(List<Ability> of, @Nullable Formula modifier, List<Instruction> pass, List<Instruction> fail)
            implements Instruction {
        public Attempt {
            if (of.isEmpty()) {
                throw new IllegalArgumentException("say what is tested, such as of: [willpower]");
            }
        }

        @Override
        public List<List<Instruction>> branches() {
            return List.of(pass, fail);
        }
    }

    /** An opposed test against a creature that is not on the map. X is the margin in degrees. */
    record Contest(Ability of, int modifier, String creature, List<Instruction> win, List<Instruction> lose)
            implements Instruction {
        @Override
        public List<List<Instruction>> branches() {
            return List.of(win, lose);
        }
    }

    record Routine(String name, @Nullable Formula with) implements Instruction {}

    record Consult(RollTable.Kind name, @Nullable Formula plus) implements Instruction {}

    record Fear(int level) implements Instruction {}

    /** To the body unless it lands {@code anywhere}. It is no attack, so it cannot be evaded. */
    record Hurt(
            Formula amount,
            DamageType type,
            boolean ignoresArmour,
            boolean ignoresToughness,
            boolean anywhere,
            @Nullable Being halvedFor)
            implements Instruction {}

    /** A hit on everyone within the radius of the subject. All but the subject may dodge. */
    record Blast(Formula radius, Formula amount, DamageType type, int penetration) implements Instruction {}

    record Change(SheetValue value, Formula by) implements Instruction {}

    /** The last moment of a condition, in the turns of whoever has it. */
    enum Until implements NamedEnum {
        THIS_TURN_ENDS,
        NEXT_TURN_STARTS,
        NEXT_TURN_ENDS,
        ROUND_ENDS,
        /** While the power that caused it is sustained. */
        DROPPED
    }

    enum About implements NamedEnum {
        SOURCE,
        SUBJECT,
        /** One of the three nearest, at random. */
        SOMEONE_NEAR
    }

    /** With no duration it lasts until something lifts it. */
    record Impose(
            String name,
            @Nullable Formula rounds,
            @Nullable Formula hours,
            @Nullable Until until,
            @Nullable Formula amount,
            @Nullable About about,
            boolean onSource)
            implements Instruction {}

    record Lift(String condition) implements Instruction {}

    /** Straight away from the source. */
    record Push(Formula metres) implements Instruction {}

    enum Mishap implements NamedEnum {
        JAMMED,
        CLEARED,
        DROPPED,
        DESTROYED
    }

    record Gear(Mishap is) implements Instruction {}

    enum Area implements NamedEnum {
        DARKNESS,
        /** Every power used in it also rolls Perils of the Warp. */
        BLOOD_RAIN,
        /** It causes Fear 2. */
        TORN_VEIL
    }

    /** Its steps run on the subject with X as the radius. */
    record Spread(Area name, Formula radius, Formula rounds, List<Instruction> then) implements Instruction {
        @Override
        public List<List<Instruction>> branches() {
            return List.of(then);
        }
    }

    /** With rounds, it attacks only the subject, and leaves when they are up or the subject dies. */
    record Summon(
            String creature,
            @Nullable Formula metres,
            @Nullable Formula rounds,
            boolean actsNext) implements Instruction {}

    /** Swaps minds with a random souled creature in range. {@code then} runs on each of the two. */
    record Swap(int metres, Formula rounds, List<Instruction> then, List<Instruction> alone) implements Instruction {
        @Override
        public List<List<Instruction>> branches() {
            return List.of(then, alone);
        }
    }

    /** Turns a power that passed its test on the psyker. For a helpful power these steps run instead. */
    record Mirror(List<Instruction> helpful) implements Instruction {
        @Override
        public List<List<Instruction>> branches() {
            return List.of(helpful);
        }
    }

    enum Ending implements NamedEnum {
        DEATH,
        /** A death that Fate cannot prevent. */
        DESTRUCTION,
        DEPARTURE
    }

    record End(Ending in) implements Instruction {}

    /** Asks the game master to judge. */
    record Prompt(String text) implements Instruction {
        public Prompt {
            text = Labels.prose(text);
        }
    }
}
