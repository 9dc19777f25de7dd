package dev.warptable.engine.dice;

import java.math.BigInteger;

/** An exact probability, always in lowest terms. */
public record Chance(long numerator, long denominator) {
    public static final Chance NEVER = new Chance(0, 1);

    public Chance {
        long divisor = BigInteger.valueOf(numerator)
                .gcd(BigInteger.valueOf(denominator))
                .longValueExact();
        numerator /= divisor;
        denominator /= divisor;
    }

    public Chance plus(Chance other) {
        return new Chance(
                Math.addExact(
                        Math.multiplyExact(numerator, other.denominator),
                        Math.multiplyExact(other.numerator, denominator)),
                Math.multiplyExact(denominator, other.denominator));
    }

    /** Such as "5/6"; never and always are "0" and "1". */
    @Override
    public String toString() {
        return denominator == 1 ? Long.toString(numerator) : numerator + "/" + denominator;
    }
}
