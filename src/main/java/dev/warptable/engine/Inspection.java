package dev.warptable.engine;

import java.util.List;
import java.util.Set;

/**
 * A document, such as an army, as an organiser checks it.
 *
 * @param lines what is in it, in a player's words
 * @param profiles what should be the same in every document that uses the name
 */
public record Inspection(List<String> lines, Set<Printed> profiles) {
    /** A named thing, such as a model or a weapon, and its numbers. */
    public record Printed(String name, String profile) {}
}
