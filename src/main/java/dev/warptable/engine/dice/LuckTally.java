package dev.warptable.engine.dice;

import dev.warptable.proto.Event;
import dev.warptable.proto.Luck;
import dev.warptable.proto.Step;
import dev.warptable.proto.table.Roll;
import java.util.Arrays;
import java.util.List;

/** Adds up how each seat's open dice fell. Hidden rolls are left out, since the report is public. */
public final class LuckTally {
    private static final class Sums {
        int rolled;
        long total;
        double expected;
        double favour;
        double variance;
    }

    private final Sums[] seats;

    public LuckTally(int seatCount) {
        seats = new Sums[seatCount];
        Arrays.setAll(seats, seat -> new Sums());
    }

    public LuckTally copy() {
        LuckTally copy = new LuckTally(seats.length);
        for (int seat = 0; seat < seats.length; seat++) {
            Sums from = seats[seat];
            Sums to = copy.seats[seat];
            to.rolled = from.rolled;
            to.total = from.total;
            to.expected = from.expected;
            to.favour = from.favour;
            to.variance = from.variance;
        }
        return copy;
    }

    public LuckTally add(Step step) {
        for (int i = 0; i < step.getEventsCount(); i++) {
            Event event = step.getEvents(i);
            for (int j = 0; j < event.getRollsCount() && event.getAudience() == 0; j++) {
                add(event.getRolls(j));
            }
        }
        return this;
    }

    private void add(Roll roll) {
        Sums sums = seats[roll.getSeat()];
        int count = roll.getDiceCount();
        long total = 0;
        for (int i = 0; i < count; i++) {
            total += roll.getDice(i);
        }
        double sides = roll.getSides();
        double mean = count * (sides + 1) / 2;
        sums.rolled += count;
        sums.total += total;
        sums.expected += mean;
        // Without a target, nothing says whether high is good.
        if (roll.getTarget() != 0) {
            sums.favour += roll.getUnder() ? mean - (double) total : (double) total - mean;
            sums.variance += count * (sides * sides - 1) / 12;
        }
    }

    /** For each seat. */
    public List<Luck> report() {
        return Arrays.stream(seats)
                .map(sums -> Luck.newBuilder()
                        .setRolled(sums.rolled)
                        .setTotal(sums.total)
                        .setExpected(sums.expected)
                        .setDeviations(
                                sums.variance == 0
                                        ? 0
                                        : Math.round(100 * sums.favour / Math.sqrt(sums.variance)) / 100.0)
                        .build())
                .toList();
    }
}
