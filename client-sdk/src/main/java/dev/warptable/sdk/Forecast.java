package dev.warptable.sdk;

import dev.warptable.engine.flow.OddsReport;
import dev.warptable.proto.Argument;
import dev.warptable.proto.Prospect;
import java.util.List;

/**
 * What may come of an option, from the rules.
 *
 * @param rows everything that the ruleset reckons, with exact fractions where there are any
 */
public record Forecast(List<Prospect> rows) {
    /** The chance that the power, check or charge comes off. */
    public double works() {
        return value(OddsReport.WORKS);
    }

    /** The chance that the warp strikes back. */
    public double perils() {
        return value(OddsReport.PERILS);
    }

    /** A chance or a mean for the whole option, such as "wounds" for a shooting attack. Zero if there is no such row. */
    public double value(String name) {
        return rows.stream()
                .filter(row -> row.getName().equals(name) && row.getSubject() == 0 && !row.hasGiven())
                .mapToDouble(row -> row.hasChance() ? row.getChance() : row.getMean())
                .findFirst()
                .orElse(0);
    }

    /** The same option with another value of a number that was left out, such as a d100 power's {@code rating}. */
    public Forecast given(String parameter, int number) {
        Argument given = Answers.number(parameter, number);
        return new Forecast(rows.stream()
                .filter(row -> row.getGiven().equals(given))
                .map(row -> row.toBuilder().clearGiven().build())
                .toList());
    }
}
