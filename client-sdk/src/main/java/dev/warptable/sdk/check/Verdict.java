package dev.warptable.sdk.check;

/**
 * What a check of a match found.
 *
 * @param dice how many open dice were rolled again from the secret
 * @param hiddenDice the same for hidden ones
 * @param rekeys how often the dice got a new secret, which an honest server does only after restoring a backup
 * @param outcomes whether the rules were run again too
 * @param problem the first thing that does not fit, or empty
 */
public record Verdict(boolean valid, int dice, int hiddenDice, int rekeys, boolean outcomes, String problem) {}
