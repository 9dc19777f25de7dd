package dev.warptable.battle.glossary;

import dev.warptable.battle.rules.entry.Gambit;
import dev.warptable.battle.rules.entry.RuleEntry;
import dev.warptable.content.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Puts a Gambit into words. */
public final class GambitWording {
    private GambitWording() {}

    /** What a player is shown beside the option to choose the entry's Gambit. */
    public static String brief(RuleEntry entry) {
        return entry.text() == null ? of(Objects.requireNonNull(entry.gambit())) : entry.text();
    }

    /** For an entry that has no text. */
    static String of(Gambit gambit) {
        List<String> sentences = new ArrayList<>();
        sentences.add((gambit.common() ? "Any duellist " : "The model ")
                + (gambit.compulsory() ? "must" : "may") + " choose it as its Gambit"
                + (gambit.once() == null ? "" : ", once in the " + Names.of(gambit.once()))
                + (gambit.roll() == 0 ? "" : ", on a " + gambit.roll() + "+")
                + ConditionWording.of(gambit.when(), gambit.unless()) + ".");
        gambit.effects().forEach(clause -> sentences.add("In that round, " + ClauseWording.of(clause) + "."));
        gambit.nextRound().forEach(clause -> sentences.add("In the next round, " + ClauseWording.of(clause) + "."));
        gambit.untilEnd()
                .forEach(clause -> sentences.add("Until the challenge ends, " + ClauseWording.of(clause) + "."));
        if (!gambit.keptWhile().isEmpty()) {
            sentences.add("It stays chosen" + ConditionWording.of(gambit.keptWhile(), List.of()) + ".");
        }
        return String.join(" ", sentences);
    }
}
