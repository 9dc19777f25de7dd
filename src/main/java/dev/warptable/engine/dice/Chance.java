package dev.warptable.engine.dice;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;

/** An exact probability, always in lowest terms. */
public record Chance(BigInteger numerator, BigInteger denominator) {
    public static final Chance NEVER = new Chance(0, 1);
    public static final Chance ALWAYS = new Chance(1, 1);

    public Chance {
        BigInteger divisor = numerator.gcd(denominator);
        numerator = numerator.divide(divisor);
        denominator = denominator.divide(divisor);
    }

    public Chance(long numerator, long denominator) {
        this(BigInteger.valueOf(numerator), BigInteger.valueOf(denominator));
    }

    /** Returns the chance of either, when they exclude each other. */
    public Chance plus(Chance other) {
        return new Chance(
                numerator.multiply(other.denominator).add(other.numerator.multiply(denominator)),
                denominator.multiply(other.denominator));
    }

    /** Returns the chance of both, when they are independent. */
    public Chance and(Chance other) {
        return new Chance(numerator.multiply(other.numerator), denominator.multiply(other.denominator));
    }

    /** Returns the chance of at least one, when they are independent. */
    public Chance or(Chance other) {
        return not().and(other.not()).not();
    }

    public Chance not() {
        return new Chance(denominator.subtract(numerator), denominator);
    }

    public double value() {
        return new BigDecimal(numerator)
                .divide(new BigDecimal(denominator), MathContext.DECIMAL64)
                .doubleValue();
    }

    /** Such as "5/6"; never and always are "0" and "1". */
    @Override
    public String toString() {
        return denominator.equals(BigInteger.ONE) ? numerator.toString() : numerator + "/" + denominator;
    }
}
