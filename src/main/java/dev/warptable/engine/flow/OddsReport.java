package dev.warptable.engine.flow;

import dev.warptable.engine.RefusedException;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.dice.Chance;
import dev.warptable.engine.dice.Odds;
import dev.warptable.proto.Prospect;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Builds the rows of an odds query's answer. */
public final class OddsReport {
    /** The kind of query. */
    public static final String QUERY = "odds";
    /** The chance that the power, check or charge comes off. */
    public static final String WORKS = "works";
    /** The chance that the warp strikes back. */
    public static final String PERILS = "perils";

    private OddsReport() {}

    public static Prospect.Builder exact(String name, String label, Chance chance) {
        return chance(name, label, chance, true);
    }

    public static <T> Prospect.Builder chance(String name, String label, Odds<T> odds, Predicate<T> holds) {
        return chance(name, label, odds.that(holds), odds.isExact());
    }

    public static Prospect.Builder chance(String name, String label, Chance chance, boolean exact) {
        return Prospect.newBuilder()
                .setName(name)
                .setLabel(label)
                .setChance(chance.value())
                .setFraction(exact ? chance.toString() : "");
    }

    public static <T> Prospect.Builder mean(String name, String label, Odds<T> odds, ToIntFunction<T> amount) {
        return Prospect.newBuilder().setName(name).setLabel(label).setMean(odds.mean(amount));
    }

    /** The query's option, which an odds query must have. */
    public static Choice required(@Nullable Choice choice) {
        if (choice == null) {
            throw RefusedException.malformed("The odds query needs an answer or an intervention.");
        }
        return choice;
    }

    public static RefusedException none(Choice choice) {
        return RefusedException.malformed("There are no odds for "
                + RefusedException.quote(choice.option().getLabel()) + ".");
    }
}
