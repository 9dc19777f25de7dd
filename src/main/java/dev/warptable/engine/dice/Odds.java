package dev.warptable.engine.dice;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;

/** The exact chance of each result of a rule, found by running it on every sequence of faces. */
public final class Odds<T> {
    private record Share<T>(T result, long outOf) {}

    private final Map<Share<T>, Long> counts = new HashMap<>();

    private Odds() {}

    /** The rule must depend on its dice alone, and roll a bounded number of them. */
    public static <T> Odds<T> of(Function<Dice, T> rule) {
        Odds<T> odds = new Odds<>();
        Odometer dice = new Odometer();
        do {
            T result = rule.apply(dice);
            odds.counts.merge(new Share<>(result, dice.sequences()), 1L, Long::sum);
        } while (dice.advance());
        return odds;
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

        long sequences() {
            long product = 1;
            for (Wheel wheel : wheels) {
                product = Math.multiplyExact(product, wheel.sides());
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
