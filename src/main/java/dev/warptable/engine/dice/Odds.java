package dev.warptable.engine.dice;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/** The chance of each result of a rule, found by running it on every sequence of faces, or on a sample of them. */
public final class Odds<T> {
    private static final int MOST_SEQUENCES = 10_000;
    private static final int SAMPLES = 1_000;

    private record Share<T>(T result, long outOf) {}

    private final Map<Share<T>, Long> counts = new HashMap<>();

    private final boolean exact;

    private Odds(boolean exact) {
        this.exact = exact;
    }

    /** Returns the exact odds. The rule must depend on its dice alone, and roll a bounded number of them. */
    public static <T> Odds<T> of(Function<Dice, T> rule) {
        return counted(rule, Long.MAX_VALUE);
    }

    /** Returns the exact odds, or an estimate if the rule rolls too many dice to count quickly. */
    public static <T> Odds<T> within(Function<Dice, T> rule) {
        return counted(rule, MOST_SEQUENCES);
    }

    private static <T> Odds<T> counted(Function<Dice, T> rule, long most) {
        Odds<T> odds = new Odds<>(true);
        Odometer dice = new Odometer();
        // Neighbouring sequences mostly end alike, so they are counted in runs.
        Share<T> share = null;
        long run = 0;
        do {
            T result = rule.apply(dice);
            long sequences = dice.sequences(most);
            if (sequences > most) {
                return sampled(SAMPLES, rule);
            }
            if (share == null || share.outOf() != sequences || !Objects.equals(share.result(), result)) {
                if (share != null) {
                    odds.counts.merge(share, run, Long::sum);
                }
                share = new Share<>(result, sequences);
                run = 0;
            }
            run++;
        } while (dice.advance());
        odds.counts.merge(share, run, Long::sum);
        return odds;
    }

    /** Estimates the odds from samples. They are always the same, so asking twice gives one answer. */
    public static <T> Odds<T> sampled(int samples, Function<Dice, T> rule) {
        Odds<T> odds = new Odds<>(false);
        for (int seed = 0; seed < samples; seed++) {
            odds.counts.merge(new Share<>(rule.apply(new QuickDice(seed)), samples), 1L, Long::sum);
        }
        return odds;
    }

    public boolean isExact() {
        return exact;
    }

    public double mean(ToIntFunction<T> amount) {
        return counts.entrySet().stream()
                .mapToDouble(count -> (double) amount.applyAsInt(count.getKey().result())
                        * count.getValue()
                        / count.getKey().outOf())
                .sum();
    }

    public Chance that(Predicate<T> holds) {
        return counts.entrySet().stream()
                .filter(count -> holds.test(count.getKey().result()))
                .map(count -> new Chance(count.getValue(), count.getKey().outOf()))
                .reduce(Chance.NEVER, Chance::plus);
    }

    /** Repeats the last run's faces up to the one that it has turned. */
    private static final class Odometer implements Dice {
        private record Wheel(int face, int sides) {}

        private final List<Wheel> wheels = new ArrayList<>();
        private int next;

        @Override
        public int roll(int sides) {
            if (next == wheels.size()) {
                wheels.add(new Wheel(1, sides));
            }
            return wheels.get(next++).face();
        }

        /** Stops counting once past the most. */
        long sequences(long most) {
            long product = 1;
            for (int i = 0; i < wheels.size() && product <= most; i++) {
                product = Math.multiplyExact(product, wheels.get(i).sides());
            }
            return product;
        }

        boolean advance() {
            next = 0;
            while (!wheels.isEmpty()) {
                Wheel last = wheels.remove(wheels.size() - 1);
                if (last.face() < last.sides()) {
                    wheels.add(new Wheel(last.face() + 1, last.sides()));
                    return true;
                }
            }
            return false;
        }
    }
}
