package dev.warptable.sdk;

import dev.warptable.engine.flow.OddsReport;
import dev.warptable.proto.Argument;
import dev.warptable.proto.Prospect;
import java.util.List;

/**
 * The odds of one option, as {@link Situation#odds} returns them.
 *
 * @param rows every chance and mean that the ruleset gives, with exact fractions where there are any
 */
public record Forecast(List<Prospect> rows) {
    /** The chance, from 0 to 1, that the power, check or charge succeeds. */
    public double works() {
        return value(OddsReport.WORKS);
    }

    /** The chance, from 0 to 1, of Perils of the Warp. */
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

    /** The odds if a number parameter that the offer left out had this value, such as a d100 power's {@code rating}. */
    public Forecast given(String parameter, int number) {
        Argument given = Answers.number(parameter, number);
        return new Forecast(rows.stream()
                .filter(row -> row.getGiven().equals(given))
                .map(row -> row.toBuilder().clearGiven().build())
                .toList());
    }
}
