package dev.warptable.battle.rules.entry;

import com.fasterxml.jackson.annotation.JsonFormat;
import dev.warptable.battle.pack.limits.PackLimits;
import dev.warptable.proto.battle.Duration;
import dev.warptable.proto.battle.GambitPart;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What makes a rule a Gambit: a duellist who has the rule may choose it in a Face-Off, and then has its clauses.
 *
 * @param effects its clauses for the round
 * @param nextRound those for the round that follows, if there is one
 * @param untilEnd those for the rest of the challenge, which add up if it is chosen again
 * @param when conditions that must all hold for it to be chosen; the other model is the opponent
 * @param unless conditions of which none may hold
 * @param reason what a player is told when the conditions bar it
 * @param once a duellist may choose it once in the challenge, or in the battle
 * @param roll it can be chosen only in a Face-Off in which a D6 shows this face
 * @param common every duellist has it
 * @param compulsory a duellist who has it must choose it, and nothing bars it
 * @param keptWhile if these all hold at the next Face-Off, it stays chosen
 */
public record Gambit(
        List<Clause> effects,
        List<Clause> nextRound,
        List<Clause> untilEnd,

        @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
        List<Condition> when,

        @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
        List<Condition> unless,

        @Nullable String reason,
        @Nullable Duration once,
        int roll,
        boolean common,
        boolean compulsory,

        @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
        List<Condition> keptWhile) {
    /** What the verb of the option to choose one begins with. The key of its name follows. */
    public static final String VERB_PREFIX = "gambit/";
    /** The same for the option to bar one. */
    public static final String BAR_PREFIX = "bar/";

    public Gambit {
        PackLimits.shortLists(Map.of(
                "effects",
                effects,
                "nextRound",
                nextRound,
                "untilEnd",
                untilEnd,
                "when",
                when,
                "unless",
                unless,
                "keptWhile",
                keptWhile));
        reason = reason == null ? null : PackLimits.text("reason", reason);
        PackLimits.within("roll", roll, 0, 6);
        PackLimits.require(
                effects.size() + nextRound.size() + untilEnd.size() > 0,
                "a Gambit needs effects, nextRound or untilEnd");
        PackLimits.require(
                once == null || once == Duration.DURATION_CHALLENGE || once == Duration.DURATION_BATTLE,
                "once must be challenge or battle",
                "once");
    }

    public List<Clause> clauses(GambitPart part) {
        return switch (part) {
            case GAMBIT_PART_NEXT_ROUND -> nextRound;
            case GAMBIT_PART_UNTIL_END -> untilEnd;
            default -> effects;
        };
    }

    /** Those of all its parts. */
    public Stream<Clause> clauses() {
        return Stream.of(effects, nextRound, untilEnd).flatMap(List::stream);
    }

    public Stream<Condition> conditions() {
        return Stream.of(when, unless, keptWhile).flatMap(List::stream);
    }
}
