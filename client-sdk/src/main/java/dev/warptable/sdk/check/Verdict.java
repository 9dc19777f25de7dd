package dev.warptable.sdk.check;

/**
 * What a check of a match found.
 *
 * @param valid whether everything that was checked fits
 * @param dice how many open dice were rolled again from the secret
 * @param hiddenDice how many hidden dice were rolled again
 * @param rekeys how often the dice got a new secret, which an honest server does only after restoring a backup
 * @param outcomes whether the commands were also replayed through the rules
 * @param problem the first thing that does not fit, or empty
 */
public record Verdict(boolean valid, int dice, int hiddenDice, int rekeys, boolean outcomes, String problem) {}
